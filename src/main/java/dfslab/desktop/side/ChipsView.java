package dfslab.desktop.side;

import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.pane.Context;
import dfslab.engine.control.Control;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.teach.command.Command;
import dfslab.teach.mode.TakesMoves;
import java.util.function.Supplier;
import javafx.geometry.Insets;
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
final class ChipsView {

    private final Context context;
    private final FlowPane chips;
    private final Hyperlink clear;
    private final Label hint;
    private final VBox box;
    private @Nullable Question shown;

    ChipsView(Context context, String headingKey) {
        this.context = context;
        Kit kit = context.kit();
        chips = Kit.named(new FlowPane(kit.px(4), kit.px(4)), "chips");
        clear = kit.link("marks.clear", () -> context.actions().run(Command.CLEAR_MARKS));
        hint = kit.paragraph("", "muted", "small");
        hint.setMouseTransparent(true);
        StackPane either = new StackPane(Kit.scrolling(chips), hint);
        either.setAlignment(Pos.TOP_LEFT);
        either.setMinHeight(kit.px(50));
        either.setPrefHeight(kit.px(50));
        box = kit.column(4, kit.row(0, kit.heading(headingKey), Kit.spacer(), clear), either);
        VBox.setMargin(box, new Insets(kit.px(6), 0, 0, 0));
    }

    /** The heading and the chips. */
    Node node() {
        return box;
    }

    void show(Control.Chips control) {
        Question question = context.tab().question();
        if (!question.equals(shown)) {
            shown = question;
            chips.getChildren()
                    .setAll(control.all(question).stream()
                            .map(chip -> button(chip.label(), Words.of(chip.kind()), chip.without()))
                            .toList());
            clear.setVisible(!question.withoutMarks().equals(question));
        }
        // While the user makes moves a click marks nothing, so the hint would be wrong. Its room stays.
        box.setVisible(!chips.getChildren().isEmpty() || !(context.tab().activity() instanceof TakesMoves));
        hint.setText(context.kit().say(control.hint()));
        hint.setVisible(chips.getChildren().isEmpty());
    }

    private Button button(Message title, String style, Supplier<Question> without) {
        String label = context.kit().say(title);
        Button button = Kit.styled(new Button(label + " ×"), "chip", style);
        button.setMnemonicParsing(false);
        Fonts.follow(button, button.textProperty());
        context.kit().describe(button, context.kit().say("marks.remove", label));
        button.setOnAction(event -> context.tab().editor().ask(without.get()));
        return button;
    }
}
