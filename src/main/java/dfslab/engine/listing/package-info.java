/**
 * The textbook solvers in each problem's folder, cut to fit a question. {@link dfslab.engine.listing.Program} explains
 * their markers.
 */
package dfslab.engine.listing;
