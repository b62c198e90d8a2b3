package dfslab.puzzle;

import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Solutions;
import dfslab.search.Step;
import dfslab.search.Walk;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question's solutions by their numbers, in the quickest way that there is. The search finds early ones that lie close
 * together. Where it would wander, the {@link ResultIndex} takes over; and if that does not fit, the search goes on after all.
 */
public final class Results {
    /** How many steps the search may take for nothing. Each solution and each new depth earns some of them back. */
    private static final int PATIENCE = 500_000;

    private static final int STEPS_EARNED = 100;

    /** With more solutions than this to pass over, the index is the quicker way. */
    private static final BigInteger FARTHEST_WALK = BigInteger.valueOf(100_000);

    private static final int STEPS_PER_REPORT = 256;

    private final Question question;
    private final Progress progress;
    private @Nullable Step step;
    private long walkedPast;
    private int deepest;
    private int patience = PATIENCE;
    private @Nullable ResultIndex index;
    private boolean indexed = true;
    private @Nullable Solutions search;
    private long searchedPast;

    public Results(Question question, Progress progress) {
        this.question = question;
        this.progress = progress;
        step = Solver.plainZero(question).isPresent()
                ? null
                : Step.ready(Solver.fullyPruned(question).root());
    }

    /** The solution with a number from 1, or null if there are fewer. Each number must be higher than the last. */
    public @Nullable Path get(BigInteger number) {
        if (number.subtract(BigInteger.valueOf(walkedPast)).compareTo(FARTHEST_WALK) > 0) {
            patience = 0;
        }
        while (step != null && patience > 0) {
            step = Walk.next(step);
            if (--patience % STEPS_PER_REPORT == 0) {
                progress.report(Progress.UNKNOWN);
            }
            if (step != null && (step.kind() == Step.Kind.FOUND || step.call().depth() > deepest)) {
                deepest = Math.max(deepest, step.call().depth());
                patience = Math.min(PATIENCE, patience + STEPS_EARNED);
                if (step.kind() == Step.Kind.FOUND && ++walkedPast == number.longValue()) {
                    return step.path();
                }
            }
        }
        if (step == null) {
            return null;
        }
        if (indexed) {
            try {
                index = index == null ? new ResultIndex(question, progress) : index;
                return index.get(number, progress);
            } catch (NoIndex e) {
                index = null;
                indexed = false;
            }
        }
        return searchFor(number.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue());
    }

    private @Nullable Path searchFor(long number) {
        if (search == null || number != searchedPast + 1) {
            search = Solver.solutions(question, number - 1, progress);
        }
        searchedPast = number;
        return search.next();
    }

    /** The number of a path that is a solution. */
    public static BigInteger rank(Question question, Path solution, Progress progress) {
        try {
            return new ResultIndex(question, progress)
                    .spanOf(solution, progress)
                    .before()
                    .add(BigInteger.ONE);
        } catch (NoIndex e) {
            Solutions solutions = Solver.solutions(question, 0, progress);
            long number = 1;
            while (!Objects.requireNonNull(solutions.next()).equals(solution)) {
                progress.report(Progress.UNKNOWN);
                number++;
            }
            return BigInteger.valueOf(number);
        }
    }

    /** Solutions that are each drawn uniformly from all of them, so one may come twice. None if there is none. */
    public static List<Path> sample(Question question, int size, Random random, Progress progress) {
        BigInteger count = Solver.count(question, progress);
        if (count.signum() == 0) {
            return List.of();
        }
        List<BigInteger> numbers =
                Stream.generate(() -> anyNumber(count, random)).limit(size).toList();
        Results results = new Results(question, progress);
        Map<BigInteger, Path> paths = new HashMap<>();
        for (BigInteger number : new TreeSet<>(numbers)) {
            paths.put(number, Objects.requireNonNull(results.get(number)));
        }
        return numbers.stream()
                .map(number -> Objects.requireNonNull(paths.get(number)))
                .toList();
    }

    /** A number from 1 to a positive count, each as likely as any other. */
    public static BigInteger anyNumber(BigInteger count, Random random) {
        BigInteger number;
        do {
            number = new BigInteger(count.bitLength(), random);
        } while (number.compareTo(count) >= 0);
        return number.add(BigInteger.ONE);
    }
}
