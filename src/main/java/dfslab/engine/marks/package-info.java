/** Edges that the user requires or rules out, and how many solutions use each edge. */
package dfslab.engine.marks;
