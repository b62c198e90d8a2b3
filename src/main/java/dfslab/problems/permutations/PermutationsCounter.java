package dfslab.problems.permutations;

import dfslab.engine.question.Branch;
import dfslab.engine.question.Counter;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts by arithmetic. No count exceeds 20!, which a long holds. */
record PermutationsCounter(PermutationsQuestion question) implements Counter {
    @Override
    public BigInteger count(Progress progress) {
        Path prefix = question.tactics().prefix();
        return question.withoutMistake().root().follow(prefix).isPresent()
                ? branch(progress).size(progress)
                : BigInteger.ZERO;
    }

    @Override
    public Branch branch(Progress progress) {
        return new Beginning(question, question.tactics().prefix());
    }

    /** The solutions that begin with a path. */
    private record Beginning(PermutationsQuestion question, Path path) implements Branch {
        @Override
        public Branch into(int item, Progress progress) {
            return new Beginning(question, path.plus(item));
        }

        @Override
        public BigInteger size(Progress progress) {
            Map<String, Integer> unused = new HashMap<>();
            IntStream.range(0, question.items().size())
                    .filter(item -> !path.contains(item))
                    .forEach(item -> unused.merge(question.items().names().get(item), 1, Integer::sum));
            return BigInteger.valueOf(rows(unused.values(), question.length() - path.length()));
        }
    }

    /** The number of different rows of a length, given how many copies of each item there are. */
    private static long rows(Collection<Integer> copies, int length) {
        // ways[n] counts the rows of n slots that the items so far can fill.
        long[] ways = new long[length + 1];
        ways[0] = 1;
        for (int available : copies) {
            for (int slots = length; slots > 0; slots--) {
                // The new item takes some of the slots, in "slots choose taken" ways, and the earlier items fill the
                // rest.
                long choices = 1;
                for (int taken = 1; taken <= Math.min(available, slots); taken++) {
                    choices = choices * (slots - taken + 1) / taken;
                    ways[slots] += choices * ways[slots - taken];
                }
            }
        }
        return ways[length];
    }
}
