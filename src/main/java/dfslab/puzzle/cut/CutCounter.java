package dfslab.puzzle.cut;

import dfslab.graph.Edge;
import dfslab.puzzle.Branch;
import dfslab.puzzle.Counter;
import dfslab.puzzle.MarkWords;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Tactics;
import dfslab.puzzle.Usage;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.text.Message;
import dfslab.work.RecentMap;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Counts walks without walking them, as paths on the {@link FoldedBoard}. */
record CutCounter(CutQuestion question) implements Counter, Usage.Source {
    private static final int MOST_REMEMBERED = 64;

    /** The walks that go on from a beginning, and agree with some marks. */
    private record Walks(Board board, Path walk, Marks marks) {}

    /** The four symmetries are all derived from the same one or two counts, which can take seconds. */
    private static final Map<Walks, BigInteger> REMEMBERED =
            Collections.synchronizedMap(new RecentMap<>(MOST_REMEMBERED));

    @Override
    public Optional<Message> whyNone() {
        Marks marks = question.marks();
        // On the folded board each edge lies on its twin, but points are named as they lie, so both are needed.
        Marks unfolded = new Marks(
                question.edges().stream()
                        .filter(edge -> marks.seen().contains(question.markOf(edge)))
                        .toList(),
                marks.unseen());
        return unfolded.contradiction(question.places(), MarkWords.REQUIRED, 0)
                .or(() -> question.withPruning(Set.of(CutRefusal.TRAPPED))
                                .root()
                                .follow(question.tactics().prefix())
                                .isEmpty()
                        ? Optional.of(Message.of("cut.zero-trapped"))
                        : Optional.empty());
    }

    @Override
    public BigInteger count(Progress progress) {
        return count(Optional.empty(), progress);
    }

    @Override
    public Map<Edge, BigInteger> uses(Progress progress) {
        return question.isSmall()
                ? Usage.byListing(question, progress)
                : Usage.byCounting(question, (edge, part) -> count(Optional.of(edge), part), progress);
    }

    /** @param through an edge that the walks must use. Unlike a mark, it leaves the symmetry as it is. */
    private BigInteger count(Optional<Edge> through, Progress progress) {
        Board board = question.board();
        Path prefix = question.tactics().prefix();
        if (question.root().follow(prefix).isEmpty()) {
            return BigInteger.ZERO;
        }
        boolean mirrors = question.symmetry() == Symmetry.REFLECTION
                && prefix.stream().distinct().count() == 1
                && !board.onRim(board.endOf(prefix));
        if (prefix.isEmpty() || (mirrors && through.isPresent())) {
            List<Integer> moves =
                    prefix.isEmpty() ? board.firstMoves() : List.of(Board.UP, Board.RIGHT, Board.DOWN, Board.LEFT);
            return moves.stream()
                    .map(move -> new CutCounter(question.with(Tactics.NONE.withPrefix(prefix.plus(move))))
                            .count(through, progress))
                    .reduce(BigInteger.ZERO, BigInteger::add);
        }
        Marks marks = through.map(question.marks()::requiring).orElse(question.marks());
        BigInteger walks =
                remembered(new Walks(board, marks.isEmpty() ? turnedToFirst(board, prefix) : prefix, marks), progress);
        // The walks that go on from a straight one are mirrored pairs, but for the one that never turns.
        return mirrors ? walks.add(BigInteger.ONE).shiftRight(1) : walks;
    }

    @Override
    public Branch branch(Progress progress) {
        return new CutBranch(question);
    }

    /** The earliest of the walk's rotations; they all go on in as many ways. */
    private static Path turnedToFirst(Board board, Path walk) {
        int quarters = board.size().isSquare() ? walk.get(0) : walk.get(0) / 2 * 2;
        return Path.of(
                walk.stream().map(move -> Math.floorMod(move - quarters, 4)).toArray());
    }

    private BigInteger remembered(Walks walks, Progress progress) {
        BigInteger count = REMEMBERED.get(walks);
        if (count == null) {
            count = countFolded(walks, progress);
            REMEMBERED.put(walks, count);
        }
        return count;
    }

    private BigInteger countFolded(Walks walks, Progress progress) {
        Board board = walks.board();
        Path walk = walks.walk();
        Set<Edge> owed = new HashSet<>(walks.marks().seen());
        owed.removeAll(question.edgesOf(walk));
        int end = board.endOf(walk);
        if (board.onRim(end)) {
            return owed.isEmpty() ? BigInteger.ONE : BigInteger.ZERO;
        }
        return FoldedBoard.after(board, walk, walks.marks(), owed)
                .map(folded -> folded.count(progress))
                .orElse(BigInteger.ZERO);
    }
}
