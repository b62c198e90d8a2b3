package dfslab.ui.puzzles;

import dfslab.graph.Edge;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Marks;
import dfslab.ui.command.Command;
import dfslab.ui.kit.Fonts;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import dfslab.ui.pane.Context;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The marks as chips, each of which removes its mark. */
final class MarkChips implements View {
    private final Context context;
    private final FlowPane chips;
    private final Hyperlink clear;
    private final Label hint;
    private final VBox box;
    private @Nullable List<Object> shown;

    MarkChips(Context context, String headingKey, String hintKey) {
        this.context = context;
        Kit kit = context.kit();
        chips = new FlowPane(kit.px(4), kit.px(4));
        clear = kit.link("marks.clear", () -> context.actions().run(Command.CLEAR_MARKS));
        hint = kit.paragraph(kit.say(hintKey), "muted", "small");
        // The hint and the chips share one place, so that the controls below stay where they are.
        StackPane either = new StackPane(hint, chips);
        either.setAlignment(Pos.TOP_LEFT);
        box = kit.column(4, kit.row(0, kit.heading(headingKey), Kit.spacer(), clear), either);
    }

    private MarkedQuestion question() {
        return (MarkedQuestion) context.tab().question();
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Marks marks = question().marks();
        List<Object> wanted = List.of(marks, question().notation());
        if (!wanted.equals(shown)) {
            shown = wanted;
            chips.getChildren()
                    .setAll(Stream.concat(
                                    marks.seen().stream().map(edge -> chip(edge, true)),
                                    marks.unseen().stream().map(edge -> chip(edge, false)))
                            .toList());
            clear.setVisible(!marks.isEmpty());
            hint.setVisible(marks.isEmpty());
        }
    }

    private Button chip(Edge edge, boolean seen) {
        String label = Marks.label(edge, question().notation());
        Button chip = Kit.styled(
                new Button((seen ? label : context.kit().say("marks.not", label)) + " ×"),
                "chip",
                seen ? "seen" : "unseen");
        chip.setMnemonicParsing(false);
        Fonts.follow(chip, chip.textProperty());
        context.kit().describe(chip, context.kit().say("marks.remove", label));
        chip.setOnAction(event ->
                context.tab().editor().ask(question().with(question().marks().without(edge))));
        return chip;
    }
}
