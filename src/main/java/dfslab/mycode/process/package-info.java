/** Builds and runs a program with the tools on this computer, within limits. */
package dfslab.mycode.process;
