/**
 * The front end for a browser. Like the engine, it needs no files, threads, AWT or JavaFX, so TeaVM can compile it.
 */
package dfslab.web;
