/** Reads a program just far enough to find its recursion, and makes a copy that records it. */
package dfslab.mycode.source;
