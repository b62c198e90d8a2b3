package dfslab.ui.pane;

import dfslab.scene.Mode;
import dfslab.ui.Command;
import dfslab.ui.Context;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import dfslab.ui.model.TabModel;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The controls of "Try it" and of "Predict". */
public final class ModeBar implements View {
    private final Context context;
    private final Label prompt;
    private final Label score;
    private final Button backUp;
    private final Button undo;
    private final Button finish;
    private final CheckBox hints;
    private final HBox trying;
    private final HBox predicting;

    public ModeBar(Context context) {
        this.context = context;
        Kit kit = context.kit();
        prompt = Kit.named(kit.label("", "strong"), "prompt");
        score = Kit.whole(Kit.named(kit.label("", "strong"), "score"));
        backUp =
                Kit.styled(kit.button("predict.back-up", () -> context.actions().run(Command.BACK_UP)), "accent");
        undo = kit.button("try.undo", () -> context.actions().run(Command.BACK_UP));
        finish = Kit.styled(context.button(Command.FINISH), "accent");
        hints = Kit.whole(Kit.named(new CheckBox(kit.say("try.hints")), "hints"));
        hints.setOnAction(event -> context.actions().run(Command.HINTS));
        trying = Kit.styled(
                kit.row(
                        8,
                        undo,
                        kit.button("try.restart", () -> context.actions().run(Command.RESTART)),
                        hints,
                        Kit.spacer(),
                        finish),
                "transport");
        predicting = Kit.styled(kit.row(12, prompt, backUp, Kit.spacer(), score), "transport");
    }

    @Override
    public Node node() {
        return new VBox(trying, predicting);
    }

    @Override
    public void refresh() {
        TabModel tab = context.tab();
        Kit kit = context.kit();
        Kit.show(trying, tab.mode() == Mode.TRY);
        Kit.show(predicting, tab.mode() == Mode.PREDICT);
        hints.setSelected(tab.hints().areShown());
        undo.setDisable(!context.actions().isEnabled(Command.BACK_UP));
        backUp.setDisable(undo.isDisable());
        finish.setDisable(!context.actions().isEnabled(Command.FINISH));
        score.setText(kit.say(tab.quiz().score()));
        if (tab.mode() == Mode.PREDICT) {
            prompt.setText(kit.say(
                    tab.quiz().prediction().isPresent()
                            ? "predict.prompt"
                            : tab.isMoving() ? "predict.watch" : "predict.over"));
        }
    }
}
