package dfslab;

import dfslab.app.Puzzle;
import dfslab.picture.Picture;
import dfslab.picture.Point;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import dfslab.puzzle.CountCheck;
import dfslab.puzzle.Counter;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Mistake;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.OutputLine;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Reading;
import dfslab.puzzle.Setup;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Tactics;
import dfslab.puzzle.Verdict;
import dfslab.scene.Option;
import dfslab.scene.PuzzleOptions;
import dfslab.scene.StoredOption;
import dfslab.search.Call;
import dfslab.search.Outcome;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Refusal;
import dfslab.search.SearchRoot;
import dfslab.search.Solutions;
import dfslab.search.State;
import dfslab.search.Step;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.NumberLine;
import dfslab.text.Numbers;
import dfslab.text.Words;
import dfslab.ui.command.Action;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.PuzzlePanel;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A whole fourth puzzle: its rules, count, words, pictures, options, judge and panel. {@link #PUZZLE} registers it. */
public record Queens(int size, Tactics tactics) implements Question {
    public static final Puzzle PUZZLE = new Puzzle(new Options(), context -> new Panel(context));

    private static final int LARGEST = 12;

    public static Queens of(int size) {
        return new Queens(size, Tactics.NONE);
    }

    @Override
    public PuzzleType type() {
        return Type.QUEENS;
    }

    @Override
    public Question with(Tactics other) {
        return new Queens(size, other);
    }

    @Override
    public Question unfiltered() {
        return of(size);
    }

    @Override
    public boolean isSmall() {
        return size <= 6;
    }

    @Override
    public SearchRoot root() {
        return new SearchRoot(new Placed(this, Path.EMPTY), Path.EMPTY, true);
    }

    @Override
    public Counter counter() {
        return progress -> BigInteger.valueOf(Solutions.count(root(), progress));
    }

    @Override
    public Notation notation() {
        return new Columns(size);
    }

    @Override
    public Narrator narrator() {
        return new Sentences();
    }

    private enum Why implements Refusal {
        ATTACKED,
        PREFIX
    }

    private record Placed(Queens queens, Path path) implements State {
        @Override
        public int candidateCount() {
            return isSolution() ? 0 : queens.size;
        }

        @Override
        public int candidate(int index) {
            return index;
        }

        @Override
        public Outcome attempt(int column) {
            int row = path.length();
            if (IntStream.range(0, row)
                    .anyMatch(
                            above -> path.get(above) == column || Math.abs(path.get(above) - column) == row - above)) {
                return Why.ATTACKED;
            }
            return queens.tactics.prefix().allows(row, column) ? new Placed(queens, path.plus(column)) : Why.PREFIX;
        }

        @Override
        public boolean isSolution() {
            return path.length() == queens.size;
        }

        @Override
        public BitSet visited(int index) {
            return path.stream().collect(BitSet::new, BitSet::set, BitSet::or);
        }
    }

    private enum Type implements PuzzleType {
        QUEENS;

        @Override
        public String id() {
            return "queens";
        }

        @Override
        public Message title() {
            return Message.verbatim("Queens");
        }

        @Override
        public Message prompt() {
            return Message.verbatim("Place the queens.");
        }

        @Override
        public Message about() {
            return Message.verbatim("No two queens may attack each other.");
        }

        @Override
        public Question standard() {
            return of(6);
        }

        @Override
        public List<Refusal> pruningRules() {
            return List.of();
        }

        @Override
        public Judge judge() {
            return new Contest();
        }

        @Override
        public List<Mistake> mistakes(Question question) {
            return List.of();
        }

        @Override
        public Set<String> programFeatures(Question question) {
            return Set.of();
        }

        @Override
        public Drawing draw(Setup setup) {
            return new Chessboard(((Queens) setup.question()).size);
        }

        @Override
        public boolean mayOwn(String text) {
            return true;
        }

        @Override
        public Reading read(String text, String fileName, Question shown) {
            return new Reading.Questions(
                    InputText.parse(text, fileName, Contest::cases), Message.verbatim("Read the sizes."));
        }
    }

    /** One size a line, and one count for each. */
    private record Contest() implements Judge {
        static List<Question> cases(String input) {
            return NumberLine.split(input).stream()
                    .<Question>map(line -> of(line.get(0, 1, LARGEST, Message.verbatim("A size"))))
                    .toList();
        }

        @Override
        public void answer(String input, Consumer<String> lines, Consumer<Message> notes, Progress progress) {
            cases(input)
                    .forEach(queens ->
                            lines.accept(Solver.count(queens, progress).toString()));
        }

        @Override
        public Verdict compare(String input, String output, Progress progress) {
            return CountCheck.compare(cases(input), OutputLine.split(output), progress);
        }
    }

    private record Options() implements PuzzleOptions {
        @Override
        public PuzzleType type() {
            return Type.QUEENS;
        }

        @Override
        public String summary() {
            return "Queens that leave each other in peace.";
        }

        @Override
        public String example() {
            return "--queens 5";
        }

        @Override
        public List<StoredOption<Setup>> options() {
            return List.of(StoredOption.ofQuestion(
                    Queens.class,
                    StoredOption.of(
                            new Option("--queens", "N", "How many (6)."),
                            (queens, text) ->
                                    of((int) Numbers.within(text, 1, LARGEST, Message.verbatim("The number"))),
                            queens -> StoredOption.unless(queens.size == 6, () -> Integer.toString(queens.size)))));
        }
    }

    private record Panel(Action larger, Node node) implements PuzzlePanel {
        Panel(Context context) {
            this(
                    Action.of(
                            "command.zoom-in",
                            "J",
                            () -> context.tab()
                                    .editor()
                                    .ask(of(((Queens) context.tab().question()).size + 1)),
                            () -> true),
                    new VBox());
        }

        @Override
        public List<Action> actions() {
            return List.of(larger);
        }

        @Override
        public void refresh() {}
    }

    private record Columns(int size) implements Notation {
        @Override
        public String move(int move) {
            return Integer.toString(move + 1);
        }

        @Override
        public Path parse(String text) {
            return Path.of(Words.items(text).stream()
                    .mapToInt(word -> (int) Numbers.within(word, 1, size, Message.verbatim("A column")) - 1)
                    .toArray());
        }
    }

    private record Sentences() implements Narrator {
        @Override
        public Message ready() {
            return Message.verbatim("Ready.");
        }

        @Override
        public Message entered(Call call) {
            return Message.verbatim("A queen is placed.");
        }

        @Override
        public Message refused(Step step) {
            return switch ((Why) step.reason()) {
                case ATTACKED -> Message.verbatim("That square is attacked.");
                case PREFIX -> Message.of("why.prefix");
            };
        }

        @Override
        public Message found(Path path) {
            return Message.verbatim("All queens stand.");
        }

        @Override
        public Message noSuchMove(Path path, int move) {
            return Message.verbatim("No such square.");
        }

        @Override
        public Message noun() {
            return Message.verbatim("Placement");
        }

        @Override
        public Message countCaption(BigInteger count, BigInteger whole) {
            return Message.verbatim("placements");
        }
    }

    private record Chessboard(int size) implements Drawing {
        @Override
        public Picture board(Moment moment) {
            return thumbnail(moment.settled());
        }

        @Override
        public Picture thumbnail(Path path) {
            Sketch sketch = new Sketch();
            IntStream.range(0, path.length())
                    .forEach(row -> sketch.disc(square(row, path.get(row)), reach(), Role.PATH));
            return sketch.picture(SIDE, SIDE);
        }

        @Override
        public Picture visited(BitSet visited, double width, double height) {
            return new Sketch().picture(width, height);
        }

        @Override
        public Map<Integer, Point> targets(Path path) {
            return IntStream.range(0, size)
                    .boxed()
                    .collect(Collectors.toMap(column -> column, column -> square(path.length(), column)));
        }

        @Override
        public double reach() {
            return SIDE / size / 2;
        }

        private Point square(int row, int column) {
            return new Point(column + 0.5, row + 0.5).times(SIDE / size);
        }
    }
}
