package dfslab.puzzle;

import dfslab.search.Progress;
import dfslab.text.Message;
import java.util.function.Consumer;

/** A puzzle's contest: its input and output formats. Bad input is refused before any line is given. */
public interface Judge {
    default boolean readsInput() {
        return true;
    }

    void answer(String input, Consumer<String> lines, Consumer<Message> notes, Progress progress);

    /** Finds the first difference between someone's output and the right one. */
    Verdict compare(String input, String output, Progress progress);

    /** The same, with any known way to come to a wrong total. */
    default Verdict check(String input, String output, Progress progress) {
        return compare(input, output, progress).blamed(progress);
    }
}
