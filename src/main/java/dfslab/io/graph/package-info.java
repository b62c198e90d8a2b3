/**
 * Reads graphs from text. {@link dfslab.io.graph.GraphFiles} is the way in.
 *
 * <p>A format with a mark of its own, such as DOT, has a reader of its own. Any other text is split once, into tokens
 * or CSV fields, and is then read as a literal of some programming language or as rows. {@link
 * dfslab.io.graph.Chooser} decides among the readings.
 */
package dfslab.io.graph;
