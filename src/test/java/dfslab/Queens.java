package dfslab;

import dfslab.picture.Picture;
import dfslab.picture.Point;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.search.Call;
import dfslab.search.Outcome;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Puzzle;
import dfslab.search.Refusal;
import dfslab.search.Solutions;
import dfslab.search.State;
import dfslab.search.Step;
import dfslab.text.Message;
import dfslab.text.Words;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A fourth puzzle, made only of what the engine and the tab offer to any puzzle. */
public record Queens(int size, Tactics tactics) implements Question, Notation, Narrator, Drawing {
    public static Queens of(int size) {
        return new Queens(size, Tactics.NONE);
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
                return new Refusal("attacked");
            }
            return queens.tactics.prefix().allows(row, column) ? new Placed(queens, path.plus(column)) : Refusal.PREFIX;
        }

        @Override
        public boolean isSolution() {
            return path.length() == queens.size;
        }

        @Override
        public BitSet marks(int index) {
            return path.stream().collect(BitSet::new, BitSet::set, BitSet::or);
        }
    }

    @Override
    public String name() {
        return "queens";
    }

    @Override
    public Message title() {
        return Message.verbatim("Queens");
    }

    @Override
    public Message about() {
        return Message.verbatim("No two queens may attack each other.");
    }

    @Override
    public Puzzle puzzle() {
        return new Puzzle(new Placed(this, Path.EMPTY), Path.EMPTY, true);
    }

    @Override
    public Question with(Tactics other) {
        return new Queens(size, other);
    }

    @Override
    public List<String> pruningRules() {
        return List.of();
    }

    @Override
    public List<String> mistakes() {
        return List.of();
    }

    @Override
    public BigInteger countFast(Progress progress) {
        return BigInteger.valueOf(Solutions.count(puzzle(), progress));
    }

    @Override
    public boolean countsInstantly() {
        return size <= 6;
    }

    @Override
    public Question unfiltered() {
        return of(size);
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        return Message.verbatim("placements");
    }

    @Override
    public Optional<Message> whyNone() {
        return Optional.empty();
    }

    @Override
    public Notation notation() {
        return this;
    }

    @Override
    public Narrator narrator() {
        return this;
    }

    @Override
    public Drawing drawing() {
        return this;
    }

    @Override
    public List<String> options() {
        return List.of();
    }

    @Override
    public Set<String> programFeatures() {
        return Set.of();
    }

    @Override
    public String move(int move) {
        return Integer.toString(move + 1);
    }

    @Override
    public Path parse(String text) {
        return Path.of(Words.items(text).stream()
                .mapToInt(word -> Integer.parseInt(word) - 1)
                .toArray());
    }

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
        return Message.verbatim("That square is attacked.");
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
    public Picture board(Moment moment) {
        return thumbnail(moment.settled());
    }

    @Override
    public Picture thumbnail(Path path) {
        Sketch sketch = new Sketch();
        IntStream.range(0, path.length()).forEach(row -> sketch.disc(square(row, path.get(row)), reach(), Role.PATH));
        return sketch.picture(SIDE, SIDE);
    }

    @Override
    public Picture marks(BitSet marks, double width, double height) {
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
