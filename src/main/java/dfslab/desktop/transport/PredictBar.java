package dfslab.desktop.transport;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Choice;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.teach.mode.Predicting;
import dfslab.teach.player.SpeedScale;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The question and the score of "Predict". */
public final class PredictBar implements View {
    private static final List<Integer> LENGTHS = List.of(5, 10, 20);

    private final Context context;
    private final Label prompt;
    private final Label score;
    private final Button backUp;
    private final Button review;
    private final Button again;
    private final Choice<Integer> length;
    private final PlayControls controls;
    private final HBox bar;

    public PredictBar(Context context) {
        this.context = context;
        Kit kit = context.kit();
        prompt = Kit.named(kit.label("", "strong"), "prompt");
        score = Kit.whole(Kit.named(kit.label("", "strong"), "score"));
        backUp =
                Kit.styled(kit.button("predict.back-up", () -> context.actions().run(Command.BACK_UP)), "accent");
        review = Kit.styled(kit.button("predict.review", () -> quiz().review()), "accent");
        again = kit.button("predict.again", () -> quiz().newRound(quiz().length()));
        length = Kit.named(
                Kit.styled(
                        new Choice<>(
                                questions -> kit.say("predict.length", questions),
                                questions -> quiz().newRound(questions)),
                        "quiet"),
                "round");
        length.setAccessibleText(kit.say("predict.length-name"));
        controls = new PlayControls(context, SpeedScale.STEPS, 38);
        Node stepping = controls.stepping();
        Stream.of(stepping, prompt, length)
                .forEach(part -> Kit.show(part, !kit.look().presenting()));
        bar = Kit.styled(
                kit.row(12, stepping, prompt, backUp, review, again, Kit.spacer(), score, length), "transport");
    }

    private Predicting quiz() {
        return context.tab().activity(Predicting.class).orElseThrow();
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        controls.refreshButton();
        Predicting quiz = quiz();
        Kit.show(backUp, !quiz.isOver());
        Kit.show(review, quiz.canReview());
        Kit.show(again, quiz.isOver() || (quiz.prediction().isEmpty() && !quiz.isMoving()));
        length.show(LENGTHS, quiz.length());
        backUp.setDisable(!quiz.canBackUp());
        score.setText(context.kit().say(quiz.score()));
        prompt.setText(context.kit()
                .say(
                        quiz.prediction().isPresent()
                                ? "predict.prompt"
                                : quiz.isMoving()
                                        ? "predict.watch"
                                        : quiz.isOver() ? "predict.round-over" : "predict.over"));
    }
}
