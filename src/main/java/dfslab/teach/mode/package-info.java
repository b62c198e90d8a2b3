/** One tab: its question, its search, and the {@link dfslab.teach.mode.Activity} of its mode. */
package dfslab.teach.mode;
