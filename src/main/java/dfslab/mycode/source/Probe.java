package dfslab.mycode.source;

import java.util.List;

/**
 * What is recorded of one routine.
 *
 * @param line where the routine begins
 * @param innerCall the line of its first call from itself, for calls that cannot tell their own
 * @param outerCall the same for its first call from elsewhere
 */
public record Probe(String function, int line, List<String> expressions, int innerCall, int outerCall) {
    /** The bytes that the values of one call take in a log. */
    public int width() {
        return 2 * expressions.size();
    }
}
