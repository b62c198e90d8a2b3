package dfslab.problems.queens;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.Usage;
import dfslab.engine.question.Branch;
import dfslab.engine.question.Counter;
import dfslab.engine.search.Interrupts;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts by a search over bit masks, which the cores share. An empty board has eight symmetries, so a small part of it is enough. */
record QueensCounter(QueensQuestion question) implements Counter, Usage.Source {
    /** A solution has four queens on the rim, and counts for 8, 8/2, 8/3 or 8/4 solutions. So weights are in twelfths. */
    private static final int WHOLE = 12;

    /** Below this size the work is not worth a second thread. */
    private static final int SMALLEST_SHARED = 12;

    /** A search of some squares. {@code weight} is given each solution as one bit for each row. */
    private record Part(Supplier<int[]> open, ToLongFunction<int[]> weight) {}

    private int size() {
        return question.size();
    }

    /** For each row, the columns that the marks and the prefix leave open. */
    private int[] open() {
        int[] open = question.openColumns();
        Path prefix = question.tactics().prefix();
        for (int row = 0; row < prefix.length(); row++) {
            open[Math.min(row, size() - 1)] &= row < size() ? 1 << prefix.get(row) : 0;
        }
        return open;
    }

    @Override
    public BigInteger count(Progress progress) {
        boolean isEmpty = size() > 1
                && question.marks().isEmpty()
                && question.tactics().prefix().isEmpty();
        List<Part> parts = isEmpty
                ? IntStream.range(0, size() / 2)
                        .mapToObj(this::nearestToACorner)
                        .toList()
                : List.of(new Part(this::open, queens -> WHOLE));
        return BigInteger.valueOf(sum(parts, progress) / WHOLE);
    }

    /**
     * The solutions whose first queen is so far from the top left corner, and whose other queens on the rim are no nearer to any corner.
     * Every solution can be turned or mirrored into such a one, in as many ways as it has queens that near.
     */
    private Part nearestToACorner(int distance) {
        int last = size() - 1;
        int sides = 1 | 1 << last;
        int ends = 1 << distance | 1 << (last - distance);
        return new Part(
                () -> {
                    int[] open = open();
                    for (int near = 0; near < distance; near++) {
                        open[near] &= ~sides;
                        open[last - near] &= ~sides;
                        open[last] &= ~(1 << near | 1 << (last - near));
                    }
                    open[0] = 1 << distance;
                    return open;
                },
                queens -> 8L
                        * WHOLE
                        / (1
                                + Integer.bitCount(queens[distance] & sides)
                                + Integer.bitCount(queens[last - distance] & sides)
                                + Integer.bitCount(queens[last] & ends)));
    }

    @Override
    public Map<Edge, BigInteger> uses(Progress progress) {
        long[] uses = new long[question.placeCount()];
        sum(
                List.of(new Part(this::open, queens -> {
                    synchronized (uses) {
                        for (int row = 0; row < queens.length; row++) {
                            uses[row * queens.length + Integer.numberOfTrailingZeros(queens[row])]++;
                        }
                    }
                    return 0;
                })),
                progress);
        return question.edges().stream()
                .collect(Collectors.toMap(square -> square, square -> BigInteger.valueOf(uses[square.low()])));
    }

    /** Splits the parts by their first three queens, and lets each thread take the next piece until none is left. */
    private long sum(List<Part> parts, Progress progress) {
        List<Walker> pieces = parts.stream()
                .map(part -> new Walker(part.open().get(), part.weight()))
                .toList();
        for (int row = 0; row < 3 && size() >= SMALLEST_SHARED; row++) {
            int fixed = row;
            pieces = pieces.stream().flatMap(piece -> piece.byColumnOf(fixed)).toList();
        }
        List<Walker> all = pieces;
        AtomicInteger next = new AtomicInteger();
        Runnable report = () -> progress.report(Math.min(1, (double) next.get() / all.size()));
        List<Supplier<Long>> threads = IntStream.range(
                        0, all.size() > size() ? progress.workers().count() : 1)
                .<Supplier<Long>>mapToObj(thread -> () -> {
                    long sum = 0;
                    for (int piece = next.getAndIncrement(); piece < all.size(); piece = next.getAndIncrement()) {
                        (thread == 0 ? report : (Runnable) Interrupts::check).run();
                        sum += all.get(piece).total();
                    }
                    return sum;
                })
                .toList();
        return progress.workers().runAll(threads, true, report).stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    @Override
    public Branch branch(Progress progress) {
        return Branch.byCounting(question);
    }

    @Override
    public Optional<Message> whyNone() {
        List<Edge> fixed = question.marks().seen();
        for (Edge one : fixed) {
            for (Edge other : fixed.subList(fixed.indexOf(one) + 1, fixed.size())) {
                int down = other.low() / size() - one.low() / size();
                int across = Math.abs(other.low() % size() - one.low() % size());
                if (down == 0 || across == 0 || down == across) {
                    return Optional.of(
                            Message.of("queens.zero-attack", question.labelOf(one), question.labelOf(other)));
                }
            }
        }
        int[] open = question.openColumns();
        return IntStream.range(0, size())
                .filter(row -> open[row] == 0)
                .mapToObj(row -> Message.of("queens.zero-row", row + 1))
                .findFirst();
    }

    /** The search itself. It belongs to one thread. */
    private static final class Walker {
        private final int[] open;
        private final ToLongFunction<int[]> weight;
        private final int[] queens;

        /** For each row, the columns that no row from there on can fill. */
        private final int[] due;

        Walker(int[] open, ToLongFunction<int[]> weight) {
            this.open = open;
            this.weight = weight;
            queens = new int[open.length];
            due = new int[open.length];
            int unfilled = (1 << open.length) - 1;
            for (int row = open.length - 1; row >= 0; row--) {
                unfilled &= ~open[row];
                due[row] = unfilled;
            }
        }

        Stream<Walker> byColumnOf(int row) {
            return IntStream.range(0, open.length)
                    .filter(column -> (open[row] >> column & 1) != 0)
                    .mapToObj(column -> {
                        int[] narrower = open.clone();
                        narrower[row] = 1 << column;
                        return new Walker(narrower, weight);
                    });
        }

        long total() {
            return from(0, open[0], 0, 0, 0);
        }

        /** The diagonals' masks are shifted along from row to row, so that each gives the attacked columns of its row. */
        private long from(int row, int free, int columns, int left, int right) {
            if (row == open.length - 1) {
                queens[row] = free;
                return free == 0 ? 0 : weight.applyAsLong(queens);
            }
            long sum = 0;
            int openNext = open[row + 1];
            int dueNext = due[row + 1];
            for (int rest = free; rest != 0; rest &= rest - 1) {
                int bit = rest & -rest;
                int taken = columns | bit;
                int nextLeft = (left | bit) << 1;
                int nextRight = (right | bit) >> 1;
                int nextFree = openNext & ~(taken | nextLeft | nextRight);
                if (nextFree != 0 && (dueNext & ~taken) == 0) {
                    queens[row] = bit;
                    sum += from(row + 1, nextFree, taken, nextLeft, nextRight);
                }
            }
            return sum;
        }
    }
}
