/** The command line. Commands are built in code, because picocli's annotations would slow the start. */
package dfslab.cli;
