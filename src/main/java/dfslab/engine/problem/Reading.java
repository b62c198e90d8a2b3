package dfslab.engine.problem;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Appearance;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** What a problem makes of a file's text or of pasted text. Where it cannot tell, the user is asked. */
public sealed interface Reading {
    /**
     * The text is understood.
     *
     * @param summary says what was read, with any notes
     * @param other what the text would mean if an assumption were changed, which is offered beside the summary
     */
    record Questions(List<Question> questions, Appearance appearance, Message summary, Optional<Meaning> other)
            implements Reading {
        public Questions(List<Question> questions, Message summary) {
            this(questions, Appearance.NONE, summary, Optional.empty());
        }
    }

    /** The text could mean different things, or its one meaning is a guess. */
    record Ambiguous(Message prompt, List<Meaning> meanings) implements Reading {}

    record Meaning(Message title, Picture picture, Questions read) {}

    /** The text holds several boards, numbered from 1. */
    record Several(Message prompt, int count, IntFunction<Reading> read) implements Reading {}
}
