/** Graphs: their vertices and edges, and below this package their files, layouts and counting. */
package dfslab.engine.graph;
