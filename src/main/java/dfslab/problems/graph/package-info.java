/** The board of a graph, with its options, its layouts and its editor. The routes and depth-first search share it. */
package dfslab.problems.graph;
