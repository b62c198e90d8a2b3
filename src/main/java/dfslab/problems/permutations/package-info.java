/** Permutations: the first problem of most courses, and the example in the architecture's "Adding a problem". */
package dfslab.problems.permutations;
