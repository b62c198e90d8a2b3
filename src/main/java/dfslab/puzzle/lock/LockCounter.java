package dfslab.puzzle.lock;

import dfslab.puzzle.Counter;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Counts patterns without drawing them. What can follow a pattern depends only on its set of dots and its last dot, so
 * it is enough to count the patterns for each such pair: time n²·2ⁿ and n·2ⁿ⁻¹ longs for n dots. No pad has more than
 * e·20! patterns, which a long holds.
 */
public final class LockCounter implements Counter {
    private static final int SETS_PER_REPORT = 1 << 12;

    private final LockQuestion question;
    private final Pad pad;
    private final int[] seen;
    private final int[] unseen;
    /** For each dot, the dots from which a move to it may be barred; from all others it is always open. */
    private final int[] doubtful;

    LockCounter(LockQuestion question) {
        this.question = question;
        pad = question.pad();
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
        return BigInteger.valueOf(Arrays.stream(byLength(progress), question.shortest(), question.longest() + 1)
                .reduce(0, Math::addExact));
    }

    @Override
    public Optional<Message> whyNone() {
        int needed = Integer.bitCount(Pad.endsOf(question.marks().seen()));
        return question.marks()
                .contradiction(pad, 0)
                .or(() -> needed > question.longest()
                        ? Optional.of(Message.of("lock.zero-short", needed, question.longest()))
                        : Optional.empty());
    }

    /** The number of patterns of each length, whatever lengths the question asks for. */
    public List<BigInteger> countByLength(Progress progress) {
        return Arrays.stream(new LockCounter(question.withLengths(1, pad.dots())).byLength(progress))
                .mapToObj(BigInteger::valueOf)
                .toList();
    }

    /** The counts by number of dots, up to the question's longest. */
    private long[] byLength(Progress progress) {
        int dots = pad.dots();
        long[] byLength = new long[dots + 1];
        if (question.marks().seen().stream().anyMatch(segment -> segment.low() == segment.high())) {
            return byLength;
        }
        Path prefix = question.tactics().prefix();
        int seenEnds = Pad.endsOf(question.marks().seen());
        int everyDot = (1 << dots) - 1;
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
            int length = Integer.bitCount(set);
            long all = set == 0 ? 1 : 0;
            for (int rest = set; rest != 0; rest &= rest - 1) {
                int last = Integer.numberOfTrailingZeros(rest);
                endingIn[last] = queues[last][read[last]++];
                all += endingIn[last];
            }
            if (length >= prefix.length() && (seenEnds & ~set) == 0) {
                byLength[length] += all;
            }
            boolean grows = all != 0 && length < question.longest();
            for (int rest = everyDot & ~set; rest != 0; rest &= rest - 1) {
                int next = Integer.numberOfTrailingZeros(rest);
                queues[next][written[next]++] =
                        grows && prefix.allows(length, next) ? extended(set, next, endingIn, all) : 0;
            }
        }
        return byLength;
    }

    /** How many of the patterns on a set can go on to the next dot. */
    private long extended(int set, int next, long[] endingIn, long all) {
        int owed = seen[next] & set;
        if (owed != 0) {
            // A seen segment is drawn when its second end is entered, or never.
            int from = Integer.numberOfTrailingZeros(owed);
            return Integer.bitCount(owed) == 1 && isOpen(set, from, next) ? endingIn[from] : 0;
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
