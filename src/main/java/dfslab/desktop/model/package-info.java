/**
 * What the window shows and does, without JavaFX. It belongs to the UI thread. It is handed a clock, background threads and
 * dialogs, so a test can run all of it by hand. {@link dfslab.desktop.model.Workspace} holds the parts together.
 */
package dfslab.desktop.model;
