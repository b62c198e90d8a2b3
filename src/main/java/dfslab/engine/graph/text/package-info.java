/** Graphs on one line, as scenes and contests write them. The readers of files are in {@code dfslab.io.graph}. */
package dfslab.engine.graph.text;
