package dfslab.mycode.source;

import dfslab.engine.text.InputText;

/** What the user says of a program, in place of a guess. Either may be empty. */
public record Guidance(String function, String vertex) {
    public static final Guidance NONE = new Guidance("", "");

    public Guidance {
        function = InputText.plain(function).strip();
        vertex = InputText.plain(vertex).strip();
    }
}
