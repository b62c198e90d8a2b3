/** Pictures of a search that any puzzle shares: code, stack, tree, timeline, results, and whole slides. */
package dfslab.figure;
