package dfslab.ui.puzzles;

import dfslab.graph.Edge;
import dfslab.model.tab.TakesMoves;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Question;
import dfslab.search.Path;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.ui.command.Command;
import dfslab.ui.kit.Fonts;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import dfslab.ui.pane.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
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

/** All that narrows a question, as chips, each of which removes itself. They have a fixed room, so nothing below them moves. */
final class MarkChips implements View {
    private static final int MOST_SHOWN = 100;

    /** @param without the question once the chip is removed */
    record Chip(Message label, String style, Supplier<Question> without) {}

    private final Context context;
    private final Supplier<List<Chip>> more;
    private final FlowPane chips;
    private final Hyperlink clear;
    private final Label hint;
    private final VBox box;
    private @Nullable Question shown;

    /** @param more the chips that only this puzzle has */
    MarkChips(Context context, String headingKey, String hintKey, Supplier<List<Chip>> more) {
        this.context = context;
        this.more = more;
        Kit kit = context.kit();
        chips = Kit.named(new FlowPane(kit.px(4), kit.px(4)), "chips");
        clear = kit.link("marks.clear", () -> context.actions().run(Command.CLEAR_MARKS));
        hint = kit.paragraph(kit.say(hintKey), "muted", "small");
        hint.setMouseTransparent(true);
        StackPane either = new StackPane(Kit.scrolling(chips), hint);
        either.setAlignment(Pos.TOP_LEFT);
        either.setMinHeight(kit.px(50));
        either.setPrefHeight(kit.px(50));
        box = kit.column(4, kit.row(0, kit.heading(headingKey), Kit.spacer(), clear), either);
    }

    void setHint(String key) {
        hint.setText(context.kit().say(key));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        MarkedQuestion question = (MarkedQuestion) context.tab().question();
        if (!question.equals(shown)) {
            shown = question;
            chips.getChildren()
                    .setAll(chipsOf(question)
                            .limit(MOST_SHOWN)
                            .map(this::button)
                            .toList());
            clear.setVisible(!question.withoutMarks().equals(question));
        }
        // The tools for drawing take this room. While the user makes moves it stays, though a click marks nothing.
        box.setManaged(!context.tab().panes().editsBoard());
        box.setVisible(box.isManaged()
                && (!chips.getChildren().isEmpty() || !(context.tab().activity() instanceof TakesMoves)));
        hint.setVisible(chips.getChildren().isEmpty());
    }

    private Stream<Chip> chipsOf(MarkedQuestion question) {
        Marks marks = question.marks();
        Path prefix = question.tactics().prefix();
        List<Chip> all = new ArrayList<>();
        for (Edge edge : marks.seen()) {
            all.add(new Chip(
                    Message.verbatim(Marks.label(edge, question.places())),
                    "seen",
                    () -> question.with(marks.without(edge))));
        }
        for (Edge edge : marks.unseen()) {
            all.add(new Chip(
                    Message.of("marks.not", Marks.label(edge, question.places())),
                    "unseen",
                    () -> question.with(marks.without(edge))));
        }
        all.addAll(more.get());
        if (!prefix.isEmpty()) {
            all.add(new Chip(
                    Message.of(
                            "side.prefix", InputText.excerpt(question.notation().path(prefix))),
                    "given",
                    () -> question.withPrefix(Path.EMPTY)));
        }
        question.tactics()
                .mistakeTitle()
                .ifPresent(title -> all.add(new Chip(title, "faulty", question::withoutMistake)));
        return all.stream();
    }

    private Button button(Chip chip) {
        String label = context.kit().say(chip.label());
        Button button = Kit.styled(new Button(label + " ×"), "chip", chip.style());
        button.setMnemonicParsing(false);
        Fonts.follow(button, button.textProperty());
        context.kit().describe(button, context.kit().say("marks.remove", label));
        button.setOnAction(event -> context.tab().editor().ask(chip.without().get()));
        return button;
    }
}
