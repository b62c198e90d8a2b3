/** The problems, one folder each, and their registry. */
package dfslab.problems;
