package dfslab.engine.solve;

import dfslab.engine.question.Question;
import dfslab.engine.search.Census;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The solutions of a search in order, found as they are asked for and never stored. It belongs to one thread. */
public final class Results {
    private static final int STEPS_PER_REPORT = 256;

    private final Locator locator;
    private final WalkBudget budget;
    private final Progress progress;

    /** Null once the search has ended. */
    private @Nullable Step step;

    private BigInteger found = BigInteger.ZERO;
    private long walked;

    public Results(Question question, Progress progress) {
        this(Locator.of(Solver.fullyPruned(question), progress), progress);
        if (Solver.plainZero(question).isPresent()) {
            step = null;
        }
    }

    private Results(Locator locator, Progress progress) {
        this.locator = locator;
        this.progress = progress;
        budget = new WalkBudget(locator);
        step = Step.ready(locator.census().root());
    }

    /** Counts the solutions by finding each one. This uses no counter, so counters are tested against it. */
    public static BigInteger count(SearchRoot root, Progress progress) {
        Results results = new Results(
                new Locator(new Census(root, Census.Limits.within(progress)), SharedIndex.none()), progress);
        while (results.next() != null) {
            progress.report(Progress.UNKNOWN);
        }
        return results.found;
    }

    /** The next solution, or null when there are no more. */
    public @Nullable Path next() {
        return get(found.add(BigInteger.ONE));
    }

    /** The solution with a number from 1, or null if there are fewer. Each number must be higher than the last. */
    public @Nullable Path get(BigInteger number) {
        boolean near = WalkBudget.isNear(found, number);
        if (step != null && !(near && walkTo(number, budget::isSpent))) {
            try {
                Position position = locator.reach(new Place.AtSolution(number), progress);
                step = position.step();
                found = number;
                budget.renew(!position.isNumbered());
            } catch (BadInput pastTheLast) {
                step = null;
            } catch (Failure outOfReach) {
                if (!near) {
                    throw outOfReach;
                }
                walkTo(number, () -> false);
            }
        }
        return step == null ? null : step.path();
    }

    /** Walks to a solution or to the end of the search. Returns false if it has given up before that. */
    private boolean walkTo(BigInteger number, BooleanSupplier givesUp) {
        while (step != null && !givesUp.getAsBoolean()) {
            if (++walked % STEPS_PER_REPORT == 0) {
                progress.report(Progress.UNKNOWN);
            }
            step = Walk.next(step);
            if (step != null) {
                budget.spendOn(step);
                if (step.kind() == Step.Kind.FOUND) {
                    found = found.add(BigInteger.ONE);
                    if (found.equals(number)) {
                        return true;
                    }
                }
            }
        }
        return step == null;
    }

    /** The number of a path that is a solution. */
    public static BigInteger rank(Question question, Path solution, Progress progress) {
        Results results = new Results(question, progress);
        return results.locator
                .index()
                .ask((index, part) -> index.spanOf(solution, part).before().add(BigInteger.ONE), progress)
                .orElseGet(() -> {
                    while (!Objects.requireNonNull(results.next()).equals(solution)) {
                        progress.report(Progress.UNKNOWN);
                    }
                    return results.found;
                });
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
            number = randomBits(count.bitLength(), random);
        } while (number.compareTo(count) >= 0);
        return number.add(BigInteger.ONE);
    }

    /** What {@code new BigInteger(count, random)} gives on the JVM. In the browser that constructor uses the draws in another order. */
    private static BigInteger randomBits(int count, Random random) {
        byte[] bytes = new byte[(count + 7) / 8];
        int drawn = 0;
        for (int at = 0; at < bytes.length; at++) {
            drawn = at % Integer.BYTES == 0 ? random.nextInt() : drawn >> Byte.SIZE;
            bytes[at] = (byte) drawn;
        }
        return new BigInteger(1, bytes).mod(BigInteger.ONE.shiftLeft(count));
    }
}
