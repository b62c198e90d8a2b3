package dfslab.mycode.source;

import java.util.List;

/**
 * A function whose calls are recorded.
 *
 * @param line where its name stands
 * @param expressions the values that are recorded on entry: its parameters or, for a contest, whatever may be the vertex
 * @param isSure false if it only calls a method of its own name on some object, which a run has to show to be itself
 */
public record Probe(String function, int line, List<String> expressions, boolean isSure) {}
