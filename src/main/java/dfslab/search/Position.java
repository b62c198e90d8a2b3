package dfslab.search;

import org.jspecify.annotations.Nullable;

/** A step, and the tally of the search up to and including it. */
public record Position(Step step, Tally tally) {
    public static Position start(SearchRoot root) {
        return new Position(Step.ready(root), Tally.ZERO);
    }

    public long number() {
        return tally.steps();
    }

    public @Nullable Position next() {
        Step next = Walk.next(step);
        return next == null ? null : new Position(next, tally.plus(Tally.of(next)));
    }

    public @Nullable Position previous() {
        Step previous = Walk.previous(step);
        return previous == null ? null : new Position(previous, tally.minus(Tally.of(step)));
    }
}
