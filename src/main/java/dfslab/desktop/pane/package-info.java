/** The panes of a tab. None of them knows which problem it shows. */
package dfslab.desktop.pane;
