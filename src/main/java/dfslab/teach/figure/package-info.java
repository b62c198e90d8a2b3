/** Pictures of a search that any problem shares: code, stack, tree, timeline, results, and whole slides. */
package dfslab.teach.figure;
