package dfslab.desktop.side;

import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.engine.picture.FontSpec;
import dfslab.teach.command.Command;
import dfslab.teach.mode.Headline;
import dfslab.teach.mode.Tab;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The count and what it counts: large in the side panel, or on one line in the strip. */
public final class CountView implements View {
    private static final double SMALLEST_TYPE = 13;
    private static final double WIDTH = 220;

    private final Context context;
    private final double largestType;
    private final Label count;
    private final Label caption;
    private final Label why;
    private final Hyperlink retry;
    private final Hyperlink reveal;
    private final Pane box;

    CountView(Context context, boolean onOneLine) {
        this.context = context;
        Kit kit = context.kit();
        largestType = onOneLine ? 22 : 48;
        count = Kit.named(Kit.styled(new Label(), "count"), "count");
        caption = Kit.named(kit.label("", "muted"), "count-caption");
        why = Kit.named(kit.label("", "why"), "why");
        Stream.of(count, caption, why).forEach(label -> label.setWrapText(true));
        retry = kit.link("count.retry", () -> {
            Tab tab = context.tab();
            if (tab.counts().looksHopeless(tab.question())) {
                tab.counts().insist(tab.question());
            }
            tab.counts().answers().retry();
            context.changed();
        });
        reveal = kit.link("count.reveal", () -> context.actions().run(Command.HIDE_ANSWERS));
        // The reason for a zero takes the caption's place, so that nothing else moves.
        StackPane words = new StackPane(caption, why);
        words.setAlignment(onOneLine ? Pos.CENTER_LEFT : Pos.TOP_LEFT);
        for (Region part : List.of(count, words)) {
            part.setMinHeight(kit.px(onOneLine ? 40 : 54));
            part.setPrefHeight(part.getMinHeight());
        }
        if (onOneLine) {
            count.setMaxWidth(kit.px(WIDTH + 10));
            words.setPrefWidth(0);
            HBox.setHgrow(words, Priority.ALWAYS);
        }
        box = onOneLine
                ? kit.row(12, count, retry, reveal, words)
                : Kit.styled(kit.column(0, kit.row(12, count, retry, reveal), words), "side-count");
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Tab tab = context.tab();
        Kit kit = context.kit();
        Headline headline = Headline.of(tab);
        String digits = kit.say(headline.figure());
        double size = Math.max(
                SMALLEST_TYPE,
                FontSpec.bold(largestType)
                        .fitting(digits, tab.hidesAnswers() ? WIDTH * 0.7 : WIDTH)
                        .size());
        String lines = size > SMALLEST_TYPE ? digits : digits.replaceAll("((?:\\d+,){7})", "$1\n");
        if (!lines.equals(count.getText())) {
            count.setStyle("-fx-font-size: " + kit.px(size) + "px;" + Fonts.styleFor(digits));
            count.setTooltip(size > SMALLEST_TYPE ? null : new Tooltip(lines));
            count.setMinWidth(Math.min(kit.px(WIDTH), kit.px(FontSpec.bold(size).width(digits))));
            count.setText(lines);
        }
        caption.setText(kit.say(headline.caption()));
        String because = headline.reason().map(kit::say).orElse("");
        if (!because.equals(why.getText())) {
            why.setText(because);
            why.setTooltip(because.isEmpty() ? null : new Tooltip(because));
        }
        why.setVisible(!because.isEmpty());
        caption.setVisible(because.isEmpty());
        retry.setText(kit.say(tab.counts().looksHopeless(tab.question()) ? "count.insist" : "count.retry"));
        Kit.show(retry, headline.hasFailed());
        Kit.show(reveal, tab.hidesAnswers());
    }
}
