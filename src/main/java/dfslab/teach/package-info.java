/**
 * What a class does with a search: scenes, lessons, figures, exercises and the modes. Like the engine, it also runs in
 * a browser.
 */
package dfslab.teach;
