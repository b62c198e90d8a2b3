/** The panes of a tab. None of them knows which puzzle it shows. */
package dfslab.ui.pane;
