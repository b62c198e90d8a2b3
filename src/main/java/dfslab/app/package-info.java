/** Wires the parts together. Only this package knows which puzzles there are. */
package dfslab.app;
