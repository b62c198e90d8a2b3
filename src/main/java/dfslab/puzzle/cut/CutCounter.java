package dfslab.puzzle.cut;

import dfslab.graph.Edge;
import dfslab.graph.Graph;
import dfslab.graph.count.CountTooLarge;
import dfslab.graph.count.FrontierCounter;
import dfslab.graph.count.FrontierTooWide;
import dfslab.puzzle.Counter;
import dfslab.puzzle.Solver;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.text.Failure;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Counts walks without walking them. Fold the board so that each point lies on its twin: a walk that keeps clear of its
 * twin is then just a simple path to the rim, which the frontier counter can count.
 */
record CutCounter(CutQuestion question) implements Counter {
    private static final int MOST_REMEMBERED = 64;

    private record Start(Board board, Path walk) {}

    /** The four symmetries are all derived from the same one or two counts, which can take seconds. */
    private static final Map<Start, BigInteger> REMEMBERED = new ConcurrentHashMap<>();

    @Override
    public Optional<Message> whyNone() {
        return Solver.fullyPruned(question)
                        .root()
                        .follow(question.tactics().prefix())
                        .isEmpty()
                ? Optional.of(Message.of("cut.zero-trapped"))
                : Optional.empty();
    }

    @Override
    public BigInteger count(Progress progress) {
        Board board = question.board();
        Path prefix = question.tactics().prefix();
        if (prefix.isEmpty()) {
            return board.firstMoves().stream()
                    .map(move -> question.withPrefix(Path.of(move)).counter().count(progress))
                    .reduce(BigInteger.ZERO, BigInteger::add);
        }
        if (question.root().follow(prefix).isEmpty()) {
            return BigInteger.ZERO;
        }
        BigInteger walks = walksFrom(new Start(board, turnedToFirst(board, prefix)), progress);
        boolean straight = prefix.stream().distinct().count() == 1;
        // The walks that go on from a straight one are mirrored pairs, but for the one that never turns.
        return straight && question.symmetry() == Symmetry.REFLECTION
                ? walks.add(BigInteger.ONE).shiftRight(1)
                : walks;
    }

    /** The earliest of the walk's rotations; they all go on in as many ways. */
    private static Path turnedToFirst(Board board, Path walk) {
        int quarters = board.size().isSquare() ? walk.get(0) : walk.get(0) / 2 * 2;
        return Path.of(
                walk.stream().map(move -> Math.floorMod(move - quarters, 4)).toArray());
    }

    private static BigInteger walksFrom(Start start, Progress progress) {
        BigInteger walks = REMEMBERED.get(start);
        if (walks == null) {
            walks = countFolded(start.board(), start.walk(), progress);
            if (REMEMBERED.size() >= MOST_REMEMBERED) {
                REMEMBERED.clear();
            }
            REMEMBERED.put(start, walks);
        }
        return walks;
    }

    private static BigInteger countFolded(Board board, Path walk, Progress progress) {
        int end = board.endOf(walk);
        if (board.onRim(end)) {
            return BigInteger.ONE;
        }
        IntUnaryOperator fold = point -> Math.min(point, board.twin(point));
        Set<Integer> used = IntStream.range(0, walk.length())
                .map(length -> fold.applyAsInt(board.endOf(walk.first(length))))
                .boxed()
                .collect(Collectors.toSet());
        List<Integer> free = IntStream.range(0, (board.points() + 1) / 2)
                .filter(point -> !board.onRim(point) && !used.contains(point))
                .boxed()
                .toList();
        List<Edge> edges = new ArrayList<>();
        int[] exits = new int[free.size()];
        for (int vertex = 0; vertex < free.size(); vertex++) {
            for (int move = Board.UP; move <= Board.LEFT; move++) {
                int next = board.neighbour(free.get(vertex), move);
                int other = free.indexOf(fold.applyAsInt(next));
                exits[vertex] += board.onRim(next) ? 1 : 0;
                if (other > vertex) {
                    edges.add(new Edge(vertex, other));
                }
            }
        }
        try {
            return FrontierCounter.paths(
                    Graph.numbered(free.size(), edges), free.indexOf(fold.applyAsInt(end)), exits, progress);
        } catch (CountTooLarge | FrontierTooWide e) {
            throw Failure.outOfMemory();
        }
    }
}
