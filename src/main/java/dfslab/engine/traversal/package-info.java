/** Plain depth-first search, which never removes a mark. Graphs and mazes share it, and differ only in their {@link dfslab.engine.traversal.Moves}. */
package dfslab.engine.traversal;
