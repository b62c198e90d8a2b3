/**
 * Reads graphs from text. {@link dfslab.io.graph.GraphFiles} is the way in.
 *
 * <p>A format with a mark of its own, such as DOT, has a reader of its own. Any other text is split once, into {@link
 * dfslab.io.graph.Token}s or CSV fields, and is then read as a literal of some programming language or as rows. A reader
 * gives every graph that accounts for all of the text, so two different ones are a question for the user. What it leaves out,
 * such as a heading or weights, it says in a note; anything else that it does not understand is refused with its line.
 */
package dfslab.io.graph;
