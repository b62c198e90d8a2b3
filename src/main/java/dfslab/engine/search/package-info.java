/**
 * The one depth-first search, for any problem.
 *
 * <p>A <b>move</b> extends the <b>path</b>. A path that meets the goal is a <b>solution</b>. A <b>step</b> is one event
 * of the search: enter, refuse, found or leave. A <b>call</b> is one node of the search tree. A <b>dead end</b> is a
 * call that is no solution and can take no move. Steps and solutions are numbered from 1 in search order.
 */
package dfslab.engine.search;
