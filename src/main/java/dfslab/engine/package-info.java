/**
 * The search, and all that a problem is made from. It uses no files, threads, AWT or JavaFX, so it also runs in a
 * browser.
 */
package dfslab.engine;
