package dfslab.teach.exercise;

import dfslab.engine.search.Position;
import java.util.List;
import java.util.stream.Stream;

/**
 * A round of predictions. Only a decision that the student has not seen yet counts, so going back cannot raise the score.
 *
 * @param seen the number of the furthest step that has been shown
 * @param aloud how many questions a class has answered aloud, which have no score
 */
public record Round(long seen, int right, List<Miss> misses, int aloud) {
    /** A wrong answer, at the position where it was asked for. */
    public record Miss(Position asked, Prediction prediction, int guess) {}

    public static Round from(long step) {
        return new Round(step, 0, List.of(), 0);
    }

    public int scored() {
        return right + misses.size();
    }

    public int answered() {
        return scored() + aloud;
    }

    public Round answeringAloud(Prediction prediction) {
        return counts(prediction) ? new Round(prediction.decision().number(), right, misses, aloud + 1) : this;
    }

    public boolean counts(Prediction prediction) {
        return prediction.decision().number() > seen;
    }

    public Round seeing(long step) {
        return step > seen ? new Round(step, right, misses, aloud) : this;
    }

    public Round answering(Position asked, Prediction prediction, int guess) {
        if (!counts(prediction)) {
            return this;
        }
        long step = prediction.decision().number();
        return guess == prediction.answer()
                ? new Round(step, right + 1, misses, aloud)
                : new Round(
                        step,
                        right,
                        Stream.concat(misses.stream(), Stream.of(new Miss(asked, prediction, guess)))
                                .toList(),
                        aloud);
    }
}
