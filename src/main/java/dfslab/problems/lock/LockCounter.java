package dfslab.problems.lock;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.MarkWords;
import dfslab.engine.marks.Usage;
import dfslab.engine.question.Branch;
import dfslab.engine.question.Counter;
import dfslab.engine.question.NoIndex;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Counts patterns without drawing them. What can follow a pattern depends only on its set of dots and its last dot, so
 * it is enough to count the patterns for each such pair: time n²·2ⁿ and n·2ⁿ⁻¹ longs for n dots. No pad has more than
 * e·20! patterns, which a long holds.
 */
public final class LockCounter implements Counter, Usage.Source {
    private static final int SETS_PER_REPORT = 1 << 12;

    /** Hears, for each set of dots in rising order, how many patterns on it end in each of its dots, and in all. */
    private interface SetVisitor {
        void visit(int set, long[] endingIn, long all);
    }

    private final LockQuestion question;
    private final Pad pad;
    private final Path prefix;
    private final int everyDot;
    private final int required;
    private final int avoided;
    private final int[] seen;
    private final int[] unseen;
    /** For each dot, the dots from which a move to it may be barred; from all others it is always open. */
    private final int[] doubtful;

    LockCounter(LockQuestion question) {
        this.question = question;
        pad = question.pad();
        prefix = question.tactics().prefix();
        everyDot = (1 << pad.dots()) - 1;
        required = question.requiredDots();
        avoided = Pad.setOf(question.dots().avoided());
        seen = pad.partners(question.marks().seen());
        unseen = pad.partners(question.marks().unseen());
        doubtful = unseen.clone();
        for (int to = 0; to < pad.dots(); to++) {
            for (int from = 0; from < pad.dots(); from++) {
                doubtful[to] |= pad.between(from, to) == 0 ? 0 : 1 << from;
            }
        }
    }

    @Override
    public BigInteger count(Progress progress) {
        return BigInteger.valueOf(Arrays.stream(byLength(progress)).reduce(0, Math::addExact));
    }

    @Override
    public Optional<Message> whyNone() {
        int needed = Integer.bitCount(required);
        int left = pad.dots() - Integer.bitCount(avoided);
        Optional<Message> plain = question.marks().contradiction(pad, MarkWords.SEEN, 0);
        if (plain.isPresent()) {
            return plain;
        }
        if ((required & avoided) != 0) {
            return Optional.of(
                    Message.of("lock.zero-avoided", pad.move(Integer.numberOfTrailingZeros(required & avoided))));
        }
        if (needed > question.longest()) {
            return Optional.of(Message.of(
                    question.dots().used().isEmpty() ? "lock.zero-short" : "lock.zero-short-dots",
                    needed,
                    question.longest()));
        }
        return left < question.shortest()
                ? Optional.of(Message.of("lock.zero-few", left, question.shortest()))
                : Optional.empty();
    }

    /** The number of patterns of each length, whatever lengths the question asks for. */
    public List<BigInteger> countByLength(Progress progress) {
        return Arrays.stream(new LockCounter(question.withLengths(1, pad.dots())).byLength(progress))
                .mapToObj(BigInteger::valueOf)
                .toList();
    }

    private long[] byLength(Progress progress) {
        long[] byLength = new long[pad.dots() + 1];
        sweep(progress, (set, endingIn, all) -> byLength[Integer.bitCount(set)] += isAnswer(set) ? all : 0);
        return byLength;
    }

    /** A segment's uses are the ways to reach one of its ends, times the ways to finish from the other. */
    @Override
    public Map<Edge, BigInteger> uses(Progress progress) {
        long[][] finishes = finishes(progress.showing(fraction -> fraction / 2));
        long[][] moves = new long[pad.dots()][pad.dots()];
        sweep(progress.showing(fraction -> (1 + fraction) / 2), (set, endingIn, all) -> {
            for (int nexts = all == 0 ? 0 : nextDots(set); nexts != 0; nexts &= nexts - 1) {
                int next = Integer.numberOfTrailingZeros(nexts);
                long after = finishes[next][without(set, next)];
                for (int lasts = lastDots(set, next); lasts != 0; lasts &= lasts - 1) {
                    int last = Integer.numberOfTrailingZeros(lasts);
                    moves[last][next] += endingIn[last] * after;
                }
            }
        });
        return pad.segments().stream()
                .collect(Collectors.toMap(
                        segment -> segment,
                        segment -> BigInteger.valueOf(
                                moves[segment.low()][segment.high()] + moves[segment.high()][segment.low()])));
    }

    @Override
    public Branch branch(Progress progress) {
        Branch branch;
        try {
            branch = new Drawn(finishes(progress), 0, 0);
        } catch (OutOfMemoryError e) {
            throw new NoIndex();
        }
        for (int at = 0; at < prefix.length(); at++) {
            branch = branch.into(prefix.get(at), progress);
        }
        return branch;
    }

    /** The patterns that begin with a set of dots, in an order that ends in {@code last}. */
    private final class Drawn implements Branch {
        private final long[][] finishes;
        private final int set;
        private final int last;

        Drawn(long[][] finishes, int set, int last) {
            this.finishes = finishes;
            this.set = set;
            this.last = last;
        }

        @Override
        public BigInteger size(Progress progress) {
            return set == 0 ? count(progress) : BigInteger.valueOf(finishes[last][without(set, last)]);
        }

        @Override
        public Branch into(int next, Progress progress) {
            boolean open = (nextDots(set) >> next & 1) != 0 && (set == 0 || (lastDots(set, next) >> last & 1) != 0);
            return open ? new Drawn(finishes, set | 1 << next, next) : Branch.NONE;
        }
    }

    /** For each last dot and set of earlier dots, the number of ways to go on to a pattern, or to be one already. */
    private long[][] finishes(Progress progress) {
        long[][] finishes = new long[pad.dots()][1 << (pad.dots() - 1)];
        long[] ways = new long[pad.dots()];
        for (int set = everyDot; set > 0; set--) {
            if (set % SETS_PER_REPORT == 0) {
                progress.report(1 - (double) set / everyDot);
            }
            Arrays.fill(ways, isAnswer(set) ? 1 : 0);
            for (int nexts = nextDots(set); nexts != 0; nexts &= nexts - 1) {
                int next = Integer.numberOfTrailingZeros(nexts);
                long after = finishes[next][without(set, next)];
                for (int lasts = lastDots(set, next); lasts != 0; lasts &= lasts - 1) {
                    ways[Integer.numberOfTrailingZeros(lasts)] += after;
                }
            }
            for (int lasts = set; lasts != 0; lasts &= lasts - 1) {
                int last = Integer.numberOfTrailingZeros(lasts);
                finishes[last][without(set, last)] = ways[last];
            }
        }
        return finishes;
    }

    /** A set with one dot's bit taken out, and the higher bits moved down. */
    private static int without(int set, int dot) {
        int below = (1 << dot) - 1;
        return (set & below) | (set >> 1 & ~below);
    }

    private void sweep(Progress progress, SetVisitor visitor) {
        if (question.marks().seen().stream().anyMatch(segment -> segment.low() == segment.high())) {
            return;
        }
        int dots = pad.dots();
        // Sets come in rising order, and so do their extensions by any one dot. So each dot has a queue of the counts
        // of the patterns that end in it, written once and read once, in order.
        long[][] queues = new long[dots][1 << (dots - 1)];
        int[] written = new int[dots];
        int[] read = new int[dots];
        long[] endingIn = new long[dots];
        for (int set = 0; set <= everyDot; set++) {
            if (set % SETS_PER_REPORT == 0) {
                progress.report((double) set / everyDot);
            }
            long all = set == 0 ? 1 : 0;
            for (int rest = set; rest != 0; rest &= rest - 1) {
                int last = Integer.numberOfTrailingZeros(rest);
                endingIn[last] = queues[last][read[last]++];
                all += endingIn[last];
            }
            visitor.visit(set, endingIn, all);
            int allowed = all == 0 ? 0 : nextDots(set);
            for (int rest = everyDot & ~set; rest != 0; rest &= rest - 1) {
                int next = Integer.numberOfTrailingZeros(rest);
                queues[next][written[next]++] = (allowed >> next & 1) != 0 ? extended(set, next, endingIn, all) : 0;
            }
        }
    }

    /** Whether the patterns on a set are among those asked for. */
    private boolean isAnswer(int set) {
        return Integer.bitCount(set) >= Math.max(question.shortest(), prefix.length()) && (required & ~set) == 0;
    }

    /** The dots that can come after a set, from one or another of its dots. */
    private int nextDots(int set) {
        int length = Integer.bitCount(set);
        int allowed = length >= question.longest() ? 0 : length < prefix.length() ? 1 << prefix.get(length) : everyDot;
        return allowed & ~set & ~avoided;
    }

    /** The dots of a set from which a pattern can go on to the next dot. */
    private int lastDots(int set, int next) {
        int owed = seen[next] & set;
        // A seen segment is drawn when its second end is entered, or never.
        int lasts = owed == 0 ? set : Integer.bitCount(owed) == 1 ? owed : 0;
        for (int rest = doubtful[next] & lasts; rest != 0; rest &= rest - 1) {
            int from = Integer.numberOfTrailingZeros(rest);
            lasts -= isOpen(set, from, next) ? 0 : 1 << from;
        }
        return lasts;
    }

    /** How many of the patterns on a set can go on to the next dot. Most can, so it is quicker to count those that cannot. */
    private long extended(int set, int next, long[] endingIn, long all) {
        if ((seen[next] & set) != 0) {
            int last = lastDots(set, next);
            return last == 0 ? 0 : endingIn[Integer.numberOfTrailingZeros(last)];
        }
        long open = all;
        for (int rest = doubtful[next] & set; rest != 0; rest &= rest - 1) {
            int from = Integer.numberOfTrailingZeros(rest);
            open -= isOpen(set, from, next) ? 0 : endingIn[from];
        }
        return open;
    }

    private boolean isOpen(int set, int from, int to) {
        return ((pad.between(to, from) & ~set) | (unseen[to] & 1 << from)) == 0;
    }
}
