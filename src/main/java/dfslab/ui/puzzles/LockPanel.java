package dfslab.ui.puzzles;

import dfslab.picture.Picture;
import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.puzzle.lock.LengthChart;
import dfslab.puzzle.lock.LockCase;
import dfslab.puzzle.lock.LockQuestion;
import dfslab.puzzle.lock.Pad;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Size;
import dfslab.ui.Command;
import dfslab.ui.Context;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.PictureView;
import dfslab.ui.model.Answers;
import dfslab.ui.model.TabModel;
import dfslab.ui.pane.Gestures;
import dfslab.ui.pane.PuzzlePanel;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The lock's controls: its marks, pad, lengths and first dot, the count by length, and the cases of a contest's input. */
public final class LockPanel implements PuzzlePanel {
    private static final int ANY_DOT = -1;
    private static final int MOST_CASES = 1_000;
    private static final List<Size> PADS = IntStream.rangeClosed(2, 4)
            .boxed()
            .flatMap(rows ->
                    IntStream.rangeClosed(rows, Pad.MAX_DOTS / rows).mapToObj(columns -> new Size(rows, columns)))
            .toList();

    private record ByLength(LockQuestion question) implements Answers.Request<List<BigInteger>> {
        @Override
        public List<BigInteger> answer(Progress progress) {
            return question.countByLength(progress);
        }

        @Override
        public boolean isQuick() {
            return question.countsInstantly();
        }
    }

    private final Context context;
    private final TabModel tab;
    private final MarkChips chips;
    private final Choice<Size> pad;
    private final Choice<Integer> shortest;
    private final Choice<Integer> longest;
    private final Choice<Integer> firstDot;
    private final Choice<Integer> cases;
    private final HBox caseField;
    private final PictureView lengths;
    private final VBox box;

    public LockPanel(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        chips = new MarkChips(context, "lock.segments", "lock.hint");
        pad = new Choice<>(Size::label, size -> {
            LockQuestion fresh = LockQuestion.on(Pad.of(size));
            tab.ask(fresh.with(question().tactics().withPrefix(Path.EMPTY).limitedTo(fresh.mistakes())));
        });
        shortest = new Choice<>(
                String::valueOf,
                least -> tab.ask(
                        question().withLengths(least, Math.max(least, question().longest()))));
        longest = Kit.named(
                new Choice<>(
                        String::valueOf,
                        most -> tab.ask(
                                question().withLengths(Math.min(most, question().shortest()), most))),
                "lock-longest");
        longest.setAccessibleText(kit.say("lock.longest"));
        firstDot = new Choice<>(
                dot -> dot == ANY_DOT
                        ? kit.say("lock.any-dot")
                        : question().pad().move(dot),
                dot -> tab.ask(question().withPrefix(dot == ANY_DOT ? Path.EMPTY : Path.of(dot))));
        cases = new Choice<>(
                index -> index < 0
                        ? "–"
                        : kit.say("lock.case-of", index + 1, tab.cases().size()),
                index -> tab.cases().stream()
                        .skip(Math.max(0, index))
                        .findFirst()
                        .ifPresent(tab::ask));
        caseField = kit.field("lock.case", cases);
        HBox lengthField = kit.field("lock.length", shortest);
        longest.setPrefWidth(kit.px(60));
        longest.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(longest, Priority.ALWAYS);
        lengthField.getChildren().add(longest);
        lengths = Kit.named(new PictureView(kit.look()), "by-length");
        lengths.onResize(tab::changed);
        lengths.setOnMouseClicked(event -> LengthChart.lengthAt(question(), lengths.pointOf(event))
                .ifPresent(length -> {
                    boolean alone =
                            question().shortest() == length && question().longest() == length;
                    tab.ask(
                            alone
                                    ? question()
                                            .withLengths(
                                                    LockQuestion.MINIMUM,
                                                    question().pad().dots())
                                    : question().withLengths(length, length));
                }));
        box = kit.column(
                12,
                chips.node(),
                kit.column(
                        4, caseField, kit.field("lock.pad", pad), lengthField, kit.field("lock.first-dot", firstDot)),
                kit.column(4, kit.heading("lock.by-length"), lengths));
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
        return new MarkGestures(context);
    }

    @Override
    public Map<Command, Runnable> commands() {
        return Map.of(Command.CLEAR_MARKS, chips::clear);
    }

    @Override
    public boolean load(String text, String fileName) {
        context.workspace().load(progress -> InputText.parse(text, fileName, LockCase::parse), parsed -> {
            tab.setCases(parsed.stream()
                    .limit(MOST_CASES)
                    .<Question>map(LockCase::question)
                    .toList());
            context.workspace()
                    .tell(parsed.stream()
                            .flatMap(each -> each.notes().stream())
                            .limit(3)
                            .reduce(
                                    Message.of(
                                            parsed.size() > MOST_CASES ? "lock.loaded-some" : "lock.loaded",
                                            parsed.size(),
                                            MOST_CASES),
                                    Message::then));
        });
        return true;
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
        Kit.show(caseField, !tab.cases().isEmpty());
        int picked = cases.getValue() == null ? -1 : cases.getValue();
        cases.show(
                IntStream.range(0, tab.cases().size()).boxed().toList(),
                picked >= 0
                                && picked < tab.cases().size()
                                && tab.cases().get(picked).equals(question)
                        ? picked
                        : tab.cases().indexOf(question));
        // Beside a faulty total, the true counts would only confuse.
        Kit.show(lengths.getParent(), !question.tactics().isFaulty());
        LockQuestion anyLength = question.withLengths(1, dots)
                .with(Tactics.NONE.withPrefix(question.tactics().prefix()));
        Optional<List<BigInteger>> counts = tab.counts().get(new ByLength(anyLength));
        Picture chart = LengthChart.of(question, counts, lengths.room().width());
        lengths.setMinHeight(context.kit().px(chart.height()));
        lengths.show(chart);
        lengths.setAccessibleText(context.kit().say("lock.by-length") + ": "
                + counts.map(known -> known.subList(LengthChart.firstLength(question), known.size())
                                .toString())
                        .orElse(""));
    }
}
