package dfslab.engine.judge;

import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.function.Consumer;

/** A problem's contest: its input and output formats. Bad input is refused before any line is given. */
public interface Judge {
    default boolean readsInput() {
        return true;
    }

    void answer(String input, Consumer<String> lines, Consumer<Message> notes, Progress progress);

    /** Finds the first difference between someone's output and the right one. */
    Verdict compare(String input, String output, Progress progress);

    /** The questions that programs often answer by mistake, in place of this one. */
    default List<NearMiss> nearMisses(Question question) {
        return List.of();
    }

    /** As {@link #compare}, and also names a known way to come to a wrong total. */
    default Verdict check(String input, String output, Progress progress) {
        return compare(input, output, progress).blamed(this, progress);
    }
}
