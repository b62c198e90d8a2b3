/** What the user can do, and the keys that do it. */
package dfslab.desktop.command;
