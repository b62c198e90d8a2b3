package dfslab.problems.cut;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.MarkWords;
import dfslab.engine.marks.Marks;
import dfslab.engine.marks.Usage;
import dfslab.engine.question.Branch;
import dfslab.engine.question.Counter;
import dfslab.engine.question.NoIndex;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import dfslab.engine.work.RecentMap;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts walks without walking them, as paths on the {@link FoldedBoard}. */
record CutCounter(CutQuestion question) implements Counter, Usage.Source {
    private static final int MOST_REMEMBERED = 64;

    /** The walks that go on from a beginning, and agree with some marks. */
    private record Walks(Grid board, Path walk, Marks marks) {}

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
        Grid board = question.board();
        Path prefix = question.tactics().prefix();
        if (question.root().follow(prefix).isEmpty()) {
            return BigInteger.ZERO;
        }
        if (prefix.isEmpty()) {
            return parts().map(part -> part.count(progress)).reduce(BigInteger.ZERO, BigInteger::add);
        }
        Marks marks = question.marks();
        BigInteger walks =
                remembered(new Walks(board, marks.isEmpty() ? turnedToFirst(board, prefix) : prefix, marks), progress);
        // The walks that go on from a straight one are mirrored pairs, but for the one that never turns.
        return question.prefixHasMirror() ? walks.add(BigInteger.ONE).shiftRight(1) : walks;
    }

    /** A counter for each way to go on from the prefix. */
    private Stream<CutCounter> parts() {
        return IntStream.rangeClosed(Grid.UP, Grid.LEFT)
                .mapToObj(question::goingOn)
                .filter(part -> part.root().follow(part.tactics().prefix()).isPresent())
                .map(CutCounter::new);
    }

    @Override
    public Map<Edge, BigInteger> uses(Progress progress) {

        Map<Edge, BigInteger> uses = new HashMap<>();
        try {
            addUses(uses, progress);
        } catch (NoIndex e) {
            throw Failure.outOfMemory();
        }
        return uses;
    }

    private void addUses(Map<Edge, BigInteger> uses, Progress progress) {
        Path prefix = question.tactics().prefix();
        if (prefix.isEmpty() || question.prefixHasMirror()) {
            parts().forEach(part -> part.addUses(uses, progress));
            return;
        }
        BigInteger all = count(progress);
        question.edgesOf(prefix).forEach(mark -> uses.merge(mark, all, BigInteger::add));
        if (!question.board().onRim(question.board().endOf(prefix))) {
            FoldedBoard.after(question, prefix)
                    .ifPresent(folded ->
                            folded.uses(progress).forEach((mark, some) -> uses.merge(mark, some, BigInteger::add)));
        }
    }

    @Override
    public Branch branch(Progress progress) {
        return new CutBranch(question);
    }

    /** The earliest of the walk's rotations; they all go on in as many ways. */
    private static Path turnedToFirst(Grid board, Path walk) {
        int quarters = board.size().isSquare() ? walk.get(0) : walk.get(0) / 2 * 2;
        return Path.of(
                walk.stream().map(move -> Math.floorMod(move - quarters, 4)).toArray());
    }

    private BigInteger remembered(Walks walks, Progress progress) {
        BigInteger count = REMEMBERED.get(walks);
        if (count == null) {
            count = countFolded(walks.walk(), progress);
            REMEMBERED.put(walks, count);
        }
        return count;
    }

    private BigInteger countFolded(Path walk, Progress progress) {
        if (question.board().onRim(question.board().endOf(walk))) {
            return question.owedAfter(walk).isEmpty() ? BigInteger.ONE : BigInteger.ZERO;
        }
        return FoldedBoard.after(question, walk)
                .map(folded -> folded.count(progress))
                .orElse(BigInteger.ZERO);
    }
}
