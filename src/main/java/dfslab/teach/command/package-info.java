/** What the user can do with a tab, when, and from which bar. The window and the web page only render this. */
package dfslab.teach.command;
