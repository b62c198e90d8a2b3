package dfslab.engine.problem;

import dfslab.engine.question.Question;
import dfslab.engine.text.InputText;

/** A problem whose questions can be opened from a file, or pasted. */
public interface ReadsInput extends Problem {
    /** Whether a file of that name is for this problem, whichever tab is on show. */
    default boolean ownsFile(String fileName) {
        return false;
    }

    /** Whether text looks as if it were meant for this problem, right or wrong. Only such text is {@link #read}. */
    boolean mayOwn(String text);

    /** All that this problem's answers depend on in a text. Two ways to decode a file must agree on it. */
    default Object meaningOf(String text, String fileName) {
        return InputText.digitsIn(text);
    }

    /**
     * Reads a file's text or pasted text. This may take long.
     *
     * @param fileName empty for pasted text
     * @param shown the question that the text replaces, whose choices may carry over
     * @throws Failure if the text is no input for this problem
     */
    Reading read(String text, String fileName, Question shown);

    /** Whether text looks more like this problem's input than any other's. Only the tab on show is then tried first. */
    default boolean claims(String text) {
        return false;
    }
}
