package dfslab.desktop.side;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Urgency;
import dfslab.teach.mode.Tab;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;

/** The count, and what it counts. It never shows a number that belongs to another question. */
public final class CountView implements View {
    private static final double LARGEST_TYPE = 48;
    private static final double SMALLEST_TYPE = 13;
    private static final double WIDTH = 220;

    private final Context context;
    private final Label count;
    private final Label caption;
    private final Label why;
    private final Hyperlink retry;
    private final Hyperlink reveal;
    private final Pane box;

    public CountView(Context context) {
        this.context = context;
        Kit kit = context.kit();
        count = Kit.named(Kit.styled(new Label(), "count"), "count");
        count.setWrapText(true);
        count.setMinHeight(kit.px(56));
        count.setPrefHeight(kit.px(56));
        caption = Kit.named(kit.label("", "muted"), "count-caption");
        why = Kit.named(kit.label("", "why"), "why");
        retry = kit.link("count.retry", () -> {
            Tab tab = context.tab();
            if (tab.counts().looksHopeless(tab.question())) {
                tab.counts().insist(tab.question());
            }
            tab.counts().answers().retry();
            context.changed();
        });
        // The reason for a zero takes the caption's place, so that nothing below it moves.
        StackPane words = new StackPane(caption, why);
        words.setAlignment(Pos.TOP_LEFT);
        reveal = kit.link("count.reveal", () -> context.actions().run(Command.HIDE_ANSWERS));
        Stream.of(caption, why).forEach(label -> label.setWrapText(true));
        words.setMinHeight(kit.px(52));
        words.setPrefHeight(kit.px(52));
        box = Kit.styled(kit.column(0, kit.row(12, count, retry, reveal), words), "side-count");
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Tab tab = context.tab();
        Kit kit = context.kit();
        Question question = tab.question();
        Answer<BigInteger> answer = tab.counts().of(question, Urgency.HEADLINE);
        Optional<BigInteger> known = answer.value();
        Optional<Message> failure = answer.failure();
        Kit.show(reveal, tab.hidesAnswers());
        Optional<Message> headline = tab.counts().headlineOf(question);
        String digits = !question.backtracks()
                ? headline.filter(any -> !tab.hidesAnswers()).map(kit::say).orElse("?")
                : tab.hidesAnswers()
                        ? Numbers.grouped(tab.search().player().position().found())
                        : Answer.text(answer, Integer.MAX_VALUE);
        double size = Math.max(
                SMALLEST_TYPE,
                FontSpec.bold(LARGEST_TYPE)
                        .fitting(digits, tab.hidesAnswers() ? WIDTH * 0.7 : WIDTH)
                        .size());
        count.setStyle("-fx-font-size: " + kit.px(size) + "px;");
        String lines = size > SMALLEST_TYPE ? digits : digits.replaceAll("((?:\\d+,){7})", "$1\n");
        if (!lines.equals(count.getText())) {
            count.setTooltip(size > SMALLEST_TYPE ? null : new Tooltip(lines));
        }
        count.setText(lines);
        caption.setText(kit.say(known.map(number -> captionOf(question, number))
                .orElse(Message.of(
                        tab.hidesAnswers()
                                ? question.backtracks() ? "count.so-far" : "count.hidden-order"
                                : failure.isPresent() ? "count.none" : "count.counting"))));
        Optional<Message> reason =
                failure.or(() -> known.filter(number -> number.signum() == 0 && question.backtracks())
                        .flatMap(zero -> tab.counts().whyNone(question)));
        String because = reason.map(kit::say).orElse("");
        if (!because.equals(why.getText())) {
            why.setText(because);
            why.setTooltip(reason.isPresent() ? new Tooltip(because) : null);
        }
        why.setVisible(reason.isPresent());
        caption.setVisible(reason.isEmpty());
        retry.setText(kit.say(tab.counts().looksHopeless(question) ? "count.insist" : "count.retry"));
        Kit.show(retry, failure.isPresent());
    }

    private Message captionOf(Question question, BigInteger number) {
        Tab tab = context.tab();
        if (!question.backtracks()) {
            return question.narrator().countCaption(number, number);
        }
        if (question.tactics().isFaulty()) {
            return tab.counts()
                    .of(question.withoutMistake(), Urgency.CAPTION)
                    .value()
                    .map(right -> Message.of("count.faulty", right))
                    .orElse(Message.of("count.solutions", number));
        }
        return tab.counts()
                .of(question.unfiltered(), Urgency.CAPTION)
                .value()
                .map(whole -> question.narrator().countCaption(number, whole))
                .orElse(Message.of("count.solutions", number));
    }
}
