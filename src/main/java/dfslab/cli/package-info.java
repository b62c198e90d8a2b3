/** The command line, and the parser that scenes share with it. Commands are built in code: annotations would slow start-up. */
package dfslab.cli;
