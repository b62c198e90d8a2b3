/** Subsets of some items: all of them, those of one size, or those with one sum. */
package dfslab.problems.subsets;
