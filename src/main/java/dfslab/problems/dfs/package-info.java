/** Plain depth-first search on a graph: times, edge classes, components and the topological order. */
package dfslab.problems.dfs;
