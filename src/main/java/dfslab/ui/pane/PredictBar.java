package dfslab.ui.pane;

import dfslab.model.tab.Predicting;
import dfslab.ui.command.Command;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The question and the score of "Predict". */
final class PredictBar implements View {
    private final Context context;
    private final Label prompt;
    private final Label score;
    private final Button backUp;
    private final HBox bar;

    PredictBar(Context context) {
        this.context = context;
        Kit kit = context.kit();
        prompt = Kit.named(kit.label("", "strong"), "prompt");
        score = Kit.whole(Kit.named(kit.label("", "strong"), "score"));
        backUp =
                Kit.styled(kit.button("predict.back-up", () -> context.actions().run(Command.BACK_UP)), "accent");
        bar = Kit.styled(kit.row(12, prompt, backUp, Kit.spacer(), score), "transport");
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        Predicting quiz = context.tab().activity(Predicting.class).orElseThrow();
        backUp.setDisable(!quiz.canBackUp());
        score.setText(context.kit().say(quiz.score()));
        prompt.setText(context.kit()
                .say(
                        quiz.prediction().isPresent()
                                ? "predict.prompt"
                                : quiz.isMoving() ? "predict.watch" : "predict.over"));
    }
}
