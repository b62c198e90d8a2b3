/** A maze, which is a graph drawn as cells: all routes, routes through every cell, and flood fill. */
package dfslab.problems.maze;
