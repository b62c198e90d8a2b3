/** One tab: its question, its search, and the {@link dfslab.model.tab.Activity} of its mode. */
package dfslab.model.tab;
