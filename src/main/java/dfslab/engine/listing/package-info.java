/** The textbook solvers in {@code assets/programs}, cut to fit a question. {@link dfslab.engine.listing.Program} has the markers. */
package dfslab.engine.listing;
