package dfslab.mycode.source;

import java.util.List;

/**
 * A function, a method or a named lambda.
 *
 * @param line where its name stands
 * @param head the index of its name
 */
record Routine(String name, int line, List<String> parameters, int head, Code.Span parameterList, Code.Span body) {
    Code.Span whole() {
        return new Code.Span(head, body.to());
    }

    /** A C++ lambda calls itself through its first parameter. */
    boolean isCalledAt(Code code, int at) {
        return at != head
                && code.is(at + 1, "(")
                && (code.is(at, name)
                        || (body.contains(at) && !parameters.isEmpty() && code.is(at, parameters.get(0))));
    }

    boolean isLambda(Code code) {
        return code.is(head + 1, "=");
    }
}
