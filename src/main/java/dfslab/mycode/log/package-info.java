/** The log that a program's tracer writes, and the tree of calls in it. */
package dfslab.mycode.log;
