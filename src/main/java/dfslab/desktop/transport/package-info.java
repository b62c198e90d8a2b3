/** The sentence and the buttons under the board, for each mode. */
package dfslab.desktop.transport;
