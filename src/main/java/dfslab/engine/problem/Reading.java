package dfslab.engine.problem;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Appearance;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.function.IntFunction;

/** What a problem makes of a file's text or of pasted text. Where it cannot tell, the user is asked. */
public sealed interface Reading {
    /**
     * The text is understood.
     *
     * @param summary says what was read, with any notes
     */
    record Questions(List<Question> questions, Appearance appearance, Message summary) implements Reading {
        public Questions(List<Question> questions, Message summary) {
            this(questions, Appearance.NONE, summary);
        }
    }

    /** The text could mean different things. */
    record Ambiguous(Message prompt, List<Meaning> meanings) implements Reading {}

    record Meaning(Message title, Picture picture, Questions read) {}

    /** The text holds several boards, numbered from 1. */
    record Several(Message prompt, int count, IntFunction<Reading> read) implements Reading {}
}
