package dfslab.desktop.side;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.pane.Context;
import dfslab.engine.control.Control;
import dfslab.engine.control.ProblemControls;
import dfslab.teach.command.Command;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The question in words, and the problem's controls. The side panel and the strip each arrange these parts. */
final class QuestionView {
    private final Context context;
    private final ProblemControls problem;
    private final Label text;
    private final VBox prompt;
    private final ControlsView main;
    private final ControlsView more;

    QuestionView(Context context, ProblemControls problem) {
        this.context = context;
        this.problem = problem;
        Kit kit = context.kit();
        text = Kit.named(kit.paragraph("", "prompt"), "question-text");
        prompt = kit.column(
                4,
                text,
                Kit.named(
                        kit.link(
                                Command.ABOUT_PROBLEM.messageKey(),
                                () -> context.actions().run(Command.ABOUT_PROBLEM)),
                        "rules"));
        main = new ControlsView(context, 8);
        more = new ControlsView(context, 6);
    }

    Node prompt() {
        return prompt;
    }

    Node main() {
        return main.node();
    }

    Node more() {
        return more.node();
    }

    boolean hasMore() {
        return !problem.more().isEmpty();
    }

    void refresh(boolean withMore) {
        text.setText(context.kit().say(context.tab().question().prompt()));
        main.show(Stream.concat(context.tab().editor().casesMenu().stream(), problem.main().stream())
                .toList());
        List<Control> others = withMore ? problem.more() : List.of();
        Kit.show(more.node(), !others.isEmpty());
        more.show(others);
    }
}
