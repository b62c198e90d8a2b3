/** Arranges the panes of a tab, for the desk and for the projector. */
package dfslab.desktop.screen;
