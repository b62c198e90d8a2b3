package dfslab.problems.subsets;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.Usage;
import dfslab.engine.question.Branch;
import dfslab.engine.question.Counter;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Counts by two tables, one for each half of the items, of how many subsets have each size and sum. Forty items may have 2⁴⁰ different
 * sums, but each half has at most 2²⁰.
 */
record SubsetsCounter(SubsetsQuestion question) implements Counter, Usage.Source {
    /** The copies of one item that can still be added: from so many to so many. */
    private record Kind(long key, int fewest, int most) {}

    /** A size and a sum as one number, so that adding keys adds both. The size counts only if one is wanted. */
    private long keyOf(int size, long sum) {
        return (sum << SubsetsRules.SIZE_BITS) + (question.choose().isPresent() ? size : 0);
    }

    @Override
    public BigInteger count(Progress progress) {
        Path prefix = question.tactics().prefix();
        int missing = question.choose().orElse(prefix.length()) - prefix.length();
        if (missing < 0 || question.byHand().root().follow(prefix).isEmpty()) {
            return BigInteger.ZERO;
        }
        Table one = new Table();
        Table other = new Table();
        for (Kind kind : kindsAfter(prefix)) {
            progress.report(Progress.UNKNOWN);
            (one.size <= other.size ? one : other).add(kind);
        }
        return BigInteger.valueOf(
                one.pairsWith(other, keyOf(missing, question.sum().orElse(0L) - question.sumOf(prefix))));
    }

    private List<Kind> kindsAfter(Path prefix) {
        List<Kind> kinds = new ArrayList<>();
        List<String> names = question.items().names();
        for (String name : new LinkedHashSet<>(names)) {
            int[] unused = IntStream.range(0, names.size())
                    .filter(item -> names.get(item).equals(name) && !prefix.contains(item))
                    .toArray();
            // A copy that was passed over or is ruled out bars those after it.
            long open = IntStream.of(unused)
                    .takeWhile(item -> (prefix.isEmpty() || item > prefix.last()) && !question.forbids(item))
                    .count();
            kinds.add(new Kind(
                    keyOf(1, question.valueOf(names.indexOf(name))),
                    (int) IntStream.of(unused).filter(question::requires).count(),
                    (int) open));
        }
        return kinds;
    }

    @Override
    public Branch branch(Progress progress) {
        return Branch.byCounting(question);
    }

    @Override
    public Map<Edge, BigInteger> uses(Progress progress) {
        return Usage.byCounting(
                question,
                (mark, part) -> question.with(question.marks().requiring(mark))
                        .counter()
                        .count(part),
                progress);
    }

    @Override
    public Optional<Message> whyNone() {
        return question.marks().seen().stream()
                .filter(question.marks().unseen()::contains)
                .findFirst()
                .map(mark -> Message.of("zero.both-required", question.labelOf(mark)));
    }

    /** Keys in rising order, each with its number of subsets. */
    private static final class Table {
        private long[] keys = {0};
        private long[] counts = {1};
        private int size = 1;

        void add(Kind kind) {
            long[] before = keys;
            long[] ways = counts;
            int length = size;
            size = 0;
            for (int copies = kind.fewest(); copies <= kind.most(); copies++) {
                merge(before, ways, length, copies * kind.key());
            }
        }

        private void merge(long[] moreKeys, long[] moreCounts, int length, long shift) {
            long[] allKeys = new long[size + length];
            long[] allCounts = new long[size + length];
            int filled = 0;
            for (int mine = 0, theirs = 0; mine < size || theirs < length; filled++) {
                long key = Math.min(
                        mine < size ? keys[mine] : Long.MAX_VALUE,
                        theirs < length ? moreKeys[theirs] + shift : Long.MAX_VALUE);
                allKeys[filled] = key;
                allCounts[filled] = (mine < size && keys[mine] == key ? counts[mine++] : 0)
                        + (theirs < length && moreKeys[theirs] + shift == key ? moreCounts[theirs++] : 0);
            }
            keys = allKeys;
            counts = allCounts;
            size = filled;
        }

        /** The number of ways to take a subset from each table, so that their keys add up to a given one. */
        long pairsWith(Table other, long wanted) {
            long pairs = 0;
            for (int mine = 0, theirs = other.size - 1; mine < size && theirs >= 0; ) {
                long key = keys[mine] + other.keys[theirs];
                if (key == wanted) {
                    pairs += counts[mine] * other.counts[theirs];
                }
                if (key <= wanted) {
                    mine++;
                } else {
                    theirs--;
                }
            }
            return pairs;
        }
    }
}
