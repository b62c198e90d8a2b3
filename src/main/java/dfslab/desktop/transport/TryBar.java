package dfslab.desktop.transport;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;

/** The controls of "Try it". */
public final class TryBar implements View {
    private final Context context;
    private final Button undo;
    private final Button finish;
    private final CheckBox hints;
    private final HBox bar;

    public TryBar(Context context) {
        this.context = context;
        Kit kit = context.kit();
        undo = kit.button("try.undo", () -> context.actions().run(Command.BACK_UP));
        finish = Kit.styled(context.button(Command.FINISH), "accent");
        hints = Kit.whole(Kit.named(new CheckBox(kit.say("try.hints")), "hints"));
        hints.setOnAction(event -> context.actions().run(Command.HINTS));
        bar = Kit.styled(
                kit.row(
                        8,
                        undo,
                        kit.button("try.restart", () -> context.actions().run(Command.RESTART)),
                        hints,
                        Kit.spacer(),
                        finish),
                "transport");
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        Kit.show(hints, !context.tab().hidesAnswers() && !context.kit().look().presenting());
        hints.setText(context.kit().say(context.tab().question().backtracks() ? "try.hints" : "try.hints-plain"));
        hints.setSelected(context.tab().panes().showsHints());
        undo.setDisable(!context.actions().isEnabled(Command.BACK_UP));
        finish.setDisable(!context.actions().isEnabled(Command.FINISH));
    }
}
