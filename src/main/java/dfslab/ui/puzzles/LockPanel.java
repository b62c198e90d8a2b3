package dfslab.ui.puzzles;

import dfslab.model.tab.Tab;
import dfslab.picture.Picture;
import dfslab.puzzle.DotMarks;
import dfslab.puzzle.lock.LengthChart;
import dfslab.puzzle.lock.LockQuestion;
import dfslab.puzzle.lock.Pad;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.text.Message;
import dfslab.text.Size;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.PictureView;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.Gestures;
import dfslab.ui.pane.PuzzlePanel;
import dfslab.work.Answers;
import dfslab.work.Urgency;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The lock's controls: its marks, pad, lengths and first dot, the count by length, and the cases of a contest's input. */
public final class LockPanel implements PuzzlePanel {
    private static final int ANY_DOT = -1;

    private static final List<Size> PADS = IntStream.rangeClosed(2, 4)
            .boxed()
            .flatMap(rows ->
                    IntStream.rangeClosed(rows, Pad.MAX_DOTS / rows).mapToObj(columns -> new Size(rows, columns)))
            .toList();

    private record ByLength(LockQuestion question) implements Answers.Request<List<BigInteger>> {
        @Override
        public List<BigInteger> run(Progress progress) {
            return question.counter().countByLength(progress);
        }

        @Override
        public boolean isQuick() {
            return question.isSmall();
        }
    }

    private final Context context;
    private final Tab tab;
    private final MarkChips chips;
    private final Gestures gestures;
    private final Choice<Size> pad;
    private final Choice<Integer> shortest;
    private final Choice<Integer> longest;
    private final Choice<Integer> firstDot;
    private final Choice<Integer> cases;
    private final HBox caseField;
    private final PictureView lengths;
    private final VBox chart;
    private final VBox box;

    public LockPanel(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        gestures = new DotGestures(context);
        chips = new MarkChips(context, "lock.segments", "lock.hint", this::dotChips);
        pad = new Choice<>(Size::label, size -> {
            LockQuestion fresh = LockQuestion.on(Pad.of(size));
            tab.editor().ask(fresh.with(question().tactics().carriedTo(fresh)));
        });
        shortest = new Choice<>(
                String::valueOf,
                least -> tab.editor()
                        .ask(question()
                                .withLengths(least, Math.max(least, question().longest()))));
        longest = Kit.named(
                new Choice<>(
                        String::valueOf,
                        most -> tab.editor()
                                .ask(question()
                                        .withLengths(Math.min(most, question().shortest()), most))),
                "lock-longest");
        longest.setAccessibleText(kit.say("lock.longest"));
        firstDot = new Choice<>(
                dot -> dot == ANY_DOT
                        ? kit.say("lock.any-dot")
                        : question().pad().move(dot),
                dot -> tab.editor().ask(question().withPrefix(dot == ANY_DOT ? Path.EMPTY : Path.of(dot))));
        cases = new Choice<>(
                index -> index < 0
                        ? "–"
                        : kit.say(
                                "lock.case-of", index + 1, tab.editor().cases().size()),
                index -> tab.editor().cases().stream()
                        .skip(Math.max(0, index))
                        .findFirst()
                        .ifPresent(tab.editor()::ask));
        caseField = kit.field("lock.case", cases);
        HBox lengthField = kit.field("lock.length", shortest);
        longest.setPrefWidth(kit.px(60));
        longest.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(longest, Priority.ALWAYS);
        lengthField.getChildren().add(longest);
        lengths = Kit.named(new PictureView(kit.look()), "by-length");
        lengths.onResize(context::changed);
        lengths.setOnMouseClicked(event -> LengthChart.lengthAt(question(), lengths.pointOf(event))
                .ifPresent(length -> {
                    boolean alone =
                            question().shortest() == length && question().longest() == length;
                    tab.editor()
                            .ask(
                                    alone
                                            ? question()
                                                    .withLengths(
                                                            LockQuestion.MINIMUM,
                                                            question().pad().dots())
                                            : question().withLengths(length, length));
                }));
        chart = kit.column(4, kit.heading("lock.by-length"), lengths);
        box = kit.column(4, kit.field("lock.pad", pad), lengthField, kit.field("lock.first-dot", firstDot));
    }

    private List<MarkChips.Chip> dotChips() {
        LockQuestion lock = question();
        DotMarks dots = lock.dots();
        return Stream.concat(
                        dots.used().stream()
                                .map(dot -> new MarkChips.Chip(
                                        Message.of("lock.dot", lock.pad().move(dot)),
                                        "seen",
                                        () -> lock.with(dots.without(dot)))),
                        dots.avoided().stream()
                                .map(dot -> new MarkChips.Chip(
                                        Message.of(
                                                "lock.no-dot-mark", lock.pad().move(dot)),
                                        "unseen",
                                        () -> lock.with(dots.without(dot)))))
                .toList();
    }

    @Override
    public List<Node> essentials() {
        return List.of(chips.node(), caseField, chart);
    }

    private LockQuestion question() {
        return (LockQuestion) tab.question();
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public Gestures gestures() {
        return gestures;
    }

    @Override
    public void refresh() {
        LockQuestion question = question();
        int dots = question.pad().dots();
        List<Integer> allLengths = IntStream.rangeClosed(1, dots).boxed().toList();
        chips.refresh();
        pad.show(PADS, question.pad().size());
        shortest.show(allLengths, question.shortest());
        longest.show(allLengths, question.longest());
        firstDot.show(
                IntStream.range(ANY_DOT, dots).boxed().toList(),
                question.tactics().prefix().stream().findFirst().orElse(ANY_DOT));
        Kit.show(caseField, tab.editor().cases().size() > 1);
        int picked = cases.getValue() == null ? -1 : cases.getValue();
        cases.show(
                IntStream.range(0, tab.editor().cases().size()).boxed().toList(),
                picked >= 0
                                && picked < tab.editor().cases().size()
                                && tab.editor().cases().get(picked).equals(question)
                        ? picked
                        : tab.editor().cases().indexOf(question));
        // Beside a faulty total, the true counts would only confuse.
        Kit.show(chart, !question.tactics().isFaulty() && !tab.hidesAnswers());
        LockQuestion anyLength =
                question.withLengths(1, dots).with(question.tactics().onlyPrefix());
        Optional<List<BigInteger>> counts = tab.counts()
                .answers()
                .get(new ByLength(anyLength), Urgency.DETAIL)
                .value()
                .filter(known -> !tab.hidesAnswers());
        Picture bars = LengthChart.of(question, counts, lengths.room().width());
        lengths.setMinHeight(context.kit().px(bars.height()));
        lengths.show(bars);
        lengths.setAccessibleText(context.kit().say("lock.by-length") + ": "
                + counts.map(known -> known.subList(LengthChart.firstLength(question), known.size())
                                .toString())
                        .orElse(""));
    }
}
