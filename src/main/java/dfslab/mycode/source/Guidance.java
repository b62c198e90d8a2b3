package dfslab.mycode.source;

import dfslab.engine.text.InputText;

/**
 * What the user says of a program, in place of a guess. Each part may be empty.
 *
 * @param vertex only for a contest
 * @param call only for a file that starts nothing by itself
 */
public record Guidance(String function, String vertex, String call) {
    public static final Guidance NONE = new Guidance("", "", "");

    public Guidance {
        function = InputText.plain(function).strip();
        vertex = InputText.plain(vertex).strip();
        call = InputText.plain(call)
                .replaceAll("[“”]", "\"")
                .replaceAll("[\\t\\n]", " ")
                .strip()
                .replaceFirst(";$", "");
    }

    public Guidance withFunction(String other) {
        return new Guidance(other, vertex, call);
    }

    public Guidance withVertex(String other) {
        return new Guidance(function, other, call);
    }

    public Guidance withCall(String other) {
        return new Guidance(function, vertex, other);
    }
}
