/** The frame around the tabs: menus, bars, and what each command does. */
package dfslab.desktop.window;
