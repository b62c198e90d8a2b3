/** What outlasts a run: settings, and drafts of unsaved lessons. Several copies of the app may share these files. */
package dfslab.desktop.model.store;
