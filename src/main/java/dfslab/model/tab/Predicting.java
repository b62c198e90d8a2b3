package dfslab.model.tab;

import dfslab.picture.Sketch;
import dfslab.scene.Mode;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Step;
import dfslab.teach.Prediction;
import dfslab.text.Message;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** "Predict": whenever the player rests, the student says what the search does next. */
public final class Predicting extends Stepping implements TakesMoves {
    private static final int DECISIONS_BETWEEN_QUESTIONS = 5;

    private record Answered(long step, Prediction.Feedback feedback) {}

    private record Asked(Position at, Optional<Prediction> prediction) {}

    private int right;
    private int answers;
    private @Nullable Answered last;
    private @Nullable Asked asked;

    Predicting(Tab tab, LiveSearch search) {
        super(tab, search);
    }

    /** Empty while the search moves, and at its end. */
    public Optional<Prediction> prediction() {
        if (player().isBusy()) {
            return Optional.empty();
        }
        Position at = player().position();
        if (asked == null || !asked.at().equals(at)) {
            asked = new Asked(at, Prediction.after(question(), at));
        }
        return asked.prediction();
    }

    public Message score() {
        return Message.of("predict.score", right, answers);
    }

    /** The verdict on the last answer, while the board still shows its step. */
    private Optional<Prediction.Feedback> feedback() {
        return Optional.ofNullable(last)
                .filter(answered -> answered.step() == player().position().number())
                .map(Answered::feedback);
    }

    @Override
    public Mode mode() {
        return Mode.PREDICT;
    }

    @Override
    public Message sentence() {
        return feedback()
                .map(Prediction.Feedback::sentence)
                .orElseGet(() -> step().kind() == Step.Kind.READY ? Message.of("predict.begin") : super.sentence());
    }

    @Override
    public Step.Kind tone() {
        return feedback()
                .map(given -> given.right() ? Step.Kind.FOUND : Step.Kind.REFUSE)
                .orElse(step().kind());
    }

    @Override
    Predicate<Position> pausesAt(boolean forward) {
        AtomicInteger decisions = new AtomicInteger();
        return position -> {
            boolean decides =
                    position.step().kind() == Step.Kind.ENTER || position.step().kind() == Step.Kind.LEAVE;
            return forward && decides && decisions.incrementAndGet() >= DECISIONS_BETWEEN_QUESTIONS;
        };
    }

    @Override
    public Path path() {
        return prediction().map(prediction -> prediction.call().path()).orElse(Path.EMPTY);
    }

    @Override
    public void take(int guess) {
        prediction().ifPresent(prediction -> {
            Prediction.Feedback feedback = prediction.judge(guess);
            answers++;
            right += feedback.right() ? 1 : 0;
            last = new Answered(prediction.decision().number(), feedback);
            tab.playback().move(player -> player.show(prediction.decision()));
        });
    }

    @Override
    public boolean canBackUp() {
        return prediction().isPresent();
    }

    @Override
    public void backUp() {
        take(Prediction.BACK_UP);
    }

    @Override
    public void drawHints(Sketch sketch) {
        if (prediction().isPresent()) {
            tab.drawing().targets(path()).values().forEach(target -> Hints.ring(sketch, tab.drawing(), target));
        }
    }
}
