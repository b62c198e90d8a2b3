package dfslab.teach.exercise;

import dfslab.engine.search.Position;
import java.util.List;
import java.util.stream.Stream;

/**
 * A round of predictions. Only a decision that the student has not seen yet counts, so going back cannot raise the score.
 *
 * @param seen the number of the furthest step that has been shown
 */
public record Round(long seen, int right, List<Miss> misses) {
    /** A wrong answer, at the position where it was asked for. */
    public record Miss(Position asked, Prediction prediction, int guess) {}

    public static Round from(long step) {
        return new Round(step, 0, List.of());
    }

    public int answered() {
        return right + misses.size();
    }

    public boolean counts(Prediction prediction) {
        return prediction.decision().number() > seen;
    }

    public Round seeing(long step) {
        return step > seen ? new Round(step, right, misses) : this;
    }

    public Round answering(Position asked, Prediction prediction, int guess) {
        if (!counts(prediction)) {
            return this;
        }
        long step = prediction.decision().number();
        return guess == prediction.answer()
                ? new Round(step, right + 1, misses)
                : new Round(
                        step,
                        right,
                        Stream.concat(misses.stream(), Stream.of(new Miss(asked, prediction, guess)))
                                .toList());
    }
}
