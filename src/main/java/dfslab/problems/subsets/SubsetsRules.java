package dfslab.problems.subsets;

import dfslab.engine.question.Mistake;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.NeverUnmarked;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.SearchRoot;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** The subsets as the search sees them. Sets of items are bit masks. */
final class SubsetsRules {
    enum Reason implements Refusal {
        /** Only a faulty search meets an item that is marked as used. */
        VISITED,
        /** An equal, earlier item is unused. Taking that one instead gives the same solutions. */
        EQUAL,
        AVOIDED,
        /** It passes over a required item, which could then never be added. */
        SKIPS,
        PREFIX,
        TOO_MANY,
        TOO_FEW,
        OUT_OF_REACH;

        @Override
        public boolean isAlreadyVisited() {
            return this == VISITED;
        }
    }

    enum Bug implements Mistake {
        FROM_ZERO,
        NO_EQUAL_CHECK
    }

    /** An item's index and a subset's size each fit so many bits. */
    static final int SIZE_BITS = 6;

    private final SubsetsQuestion question;
    private final Tactics tactics;
    private final long required;
    private final long forbidden;
    private final long[] values;
    private final int[] earlierCopies;
    private final boolean hasKeys;

    /** For each item, the least and the most that the items after it can add. */
    private final long[] least;

    private final long[] most;

    SubsetsRules(SubsetsQuestion question) {
        this.question = question;
        tactics = question.tactics();
        int size = question.items().size();
        required = IntStream.range(0, size)
                .filter(question::requires)
                .mapToLong(item -> 1L << item)
                .sum();
        forbidden = IntStream.range(0, size)
                .filter(question::forbids)
                .mapToLong(item -> 1L << item)
                .sum();
        values = IntStream.range(0, size).mapToLong(question::valueOf).toArray();
        earlierCopies =
                IntStream.range(0, size).map(question.items()::earlierCopyOf).toArray();
        hasKeys = !question.items().hasEqualItems() && !tactics.isFaulty();
        least = new long[size];
        most = new long[size];
        for (int item = size - 2; item >= 0; item--) {
            least[item] = least[item + 1] + Math.min(0, values[item + 1]);
            most[item] = most[item + 1] + Math.max(0, values[item + 1]);
        }
    }

    SearchRoot root() {
        return new SearchRoot(tactics.rootFrom(new Chosen(0, 0, 0, 0)), Path.EMPTY, true);
    }

    private final class Chosen implements NeverUnmarked.Markable {
        /** The items that are marked. They are those of the subset, unless marks are never undone. */
        private final long used;

        /** The first item that may be added. */
        private final int from;

        private final int size;
        private final long sum;

        Chosen(long used, int from, int size, long sum) {
            this.used = used;
            this.from = from;
            this.size = size;
            this.sum = sum;
        }

        @Override
        public int candidateCount() {
            return values.length - from;
        }

        @Override
        public int candidate(int index) {
            return from + index;
        }

        @Override
        public Outcome attempt(int item) {
            long bit = 1L << item;
            if ((used & bit) != 0) {
                return Reason.VISITED;
            }
            if (earlierCopies[item] >= 0
                    && (used >> earlierCopies[item] & 1) == 0
                    && !tactics.makes(Bug.NO_EQUAL_CHECK)) {
                return Reason.EQUAL;
            }
            if ((forbidden & bit) != 0) {
                return Reason.AVOIDED;
            }
            if ((required & ~used & (bit - 1)) != 0) {
                return Reason.SKIPS;
            }
            if (!tactics.prefix().allows(size, item)) {
                return Reason.PREFIX;
            }
            return pruned(item)
                    .orElseGet(() -> new Chosen(
                            used | bit, tactics.makes(Bug.FROM_ZERO) ? 0 : item + 1, size + 1, sum + values[item]));
        }

        private Optional<Outcome> pruned(int item) {
            int wanted = question.choose().orElse(size + 1);
            long missing = question.sum().orElse(0L) - sum - values[item];
            Reason reason = tactics.prunes(Reason.TOO_MANY) && size >= wanted
                    ? Reason.TOO_MANY
                    : tactics.prunes(Reason.TOO_FEW) && size + values.length - item < wanted
                            ? Reason.TOO_FEW
                            : tactics.prunes(Reason.OUT_OF_REACH) && (missing < least[item] || missing > most[item])
                                    ? Reason.OUT_OF_REACH
                                    : null;
            return Optional.ofNullable(reason);
        }

        @Override
        public boolean isSolution() {
            return size == question.choose().orElse(size)
                    && sum == question.sum().orElse(sum)
                    && (required & ~used) == 0
                    && size >= tactics.prefix().length();
        }

        /** Unless some items are equal, what can follow depends only on the next item, the size and the sum. */
        @Override
        public long key() {
            return hasKeys ? ((sum << SIZE_BITS | size) << SIZE_BITS | from) & Long.MAX_VALUE : NO_KEY;
        }

        @Override
        public BitSet visited(int index) {
            return BitSet.valueOf(new long[] {used});
        }

        @Override
        public Chosen withVisited(BitSet visited) {
            return new Chosen(visited.stream().mapToLong(item -> 1L << item).sum(), from, size, sum);
        }
    }
}
