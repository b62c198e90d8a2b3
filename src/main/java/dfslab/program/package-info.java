/** The textbook solvers in {@code assets/programs}, cut to fit a question. {@link dfslab.program.Program} has the markers. */
package dfslab.program;
