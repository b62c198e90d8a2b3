/** The question, its count and its controls. */
package dfslab.desktop.side;
