/** The window. This package and those below it are the only users of JavaFX. */
package dfslab.desktop;
