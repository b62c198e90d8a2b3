package dfslab.engine.search;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A step, and the tally of the search up to and including it.
 *
 * @param landing present if the search has jumped further than its steps were counted: the number of solutions up to the step
 *     where it landed. The tally then runs from there, and only its differences mean anything.
 */
public record Position(Step step, Tally tally, Optional<BigInteger> landing) {
    /** The tally of an unnumbered step. It is larger than any that a census reaches, so it compares as later. */
    private static final Tally FAR = new Tally(Long.MAX_VALUE / 4 * 3, 0, 0, 0, 0);

    public Position(Step step, Tally tally) {
        this(step, tally, Optional.empty());
    }

    public static Position start(SearchRoot root) {
        return new Position(Step.ready(root), Tally.ZERO);
    }

    /** A step whose number is not known, with so many solutions up to and including it. */
    public static Position unnumbered(Step step, BigInteger found) {
        return new Position(step, FAR, Optional.of(found));
    }

    public boolean isNumbered() {
        return landing.isEmpty();
    }

    /** Not to be shown unless the position {@link #isNumbered}. */
    public long number() {
        return tally.steps();
    }

    /** How many solutions the search has found. */
    public BigInteger found() {
        return landing.orElse(BigInteger.ZERO).add(BigInteger.valueOf(tally.solutions()));
    }

    /** The number of the nearest solution in a direction, if there is such a solution. */
    public BigInteger nearestSolution(boolean forward) {
        return found().add(BigInteger.valueOf(forward ? 1 : step.kind() == Step.Kind.FOUND ? -1 : 0));
    }

    public @Nullable Position next() {
        Step next = Walk.next(step);
        return next == null ? null : new Position(next, tally.plus(Tally.of(next)), landing);
    }

    public @Nullable Position previous() {
        Step previous = Walk.previous(step);
        if (previous == null) {
            return null;
        }
        return previous.kind() == Step.Kind.READY
                ? new Position(previous, Tally.ZERO)
                : new Position(previous, tally.minus(Tally.of(step)), landing);
    }
}
