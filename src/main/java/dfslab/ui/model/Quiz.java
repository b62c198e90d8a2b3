package dfslab.ui.model;

import dfslab.teach.Prediction;
import dfslab.text.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** "Predict": whenever the player rests, the student says what the search does next. */
public final class Quiz {
    private record Answered(long step, Prediction.Feedback feedback) {}

    private final TabModel tab;
    private int right;
    private int asked;
    private @Nullable Answered last;

    Quiz(TabModel tab) {
        this.tab = tab;
    }

    public Optional<Prediction> prediction() {
        return tab.player().isBusy()
                ? Optional.empty()
                : Prediction.after(tab.question(), tab.player().position());
    }

    public void answer(int guess) {
        prediction().ifPresent(prediction -> {
            Prediction.Feedback feedback = prediction.judge(guess);
            asked++;
            right += feedback.right() ? 1 : 0;
            last = new Answered(prediction.decision().number(), feedback);
            tab.move(player -> player.show(prediction.decision()));
        });
    }

    /** The verdict on the last answer, while the board still shows its step. */
    public Optional<Prediction.Feedback> feedback() {
        return Optional.ofNullable(last)
                .filter(answered -> answered.step() == tab.player().position().number())
                .map(Answered::feedback);
    }

    public Message score() {
        return Message.of("predict.score", right, asked);
    }
}
