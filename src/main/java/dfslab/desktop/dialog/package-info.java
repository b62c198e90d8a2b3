/** The window's dialogs. None of them blocks the UI thread: each calls back. */
package dfslab.desktop.dialog;
