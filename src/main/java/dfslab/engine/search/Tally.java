package dfslab.engine.search;

/** What a stretch of the search holds. Sums throw rather than overflow. */
public record Tally(long steps, long calls, long refusals, long deadEnds, long solutions) {
    public static final Tally ZERO = new Tally(0, 0, 0, 0, 0);
    static final Tally ENTER = new Tally(1, 1, 0, 0, 0);
    static final Tally REFUSE = new Tally(1, 0, 1, 0, 0);
    static final Tally FOUND = new Tally(1, 0, 0, 0, 1);
    static final Tally LEAVE = new Tally(1, 0, 0, 0, 0);
    static final Tally DEAD_END = new Tally(1, 0, 0, 1, 0);

    /** A whole subtree, in which every call is both entered and left. */
    static Tally ofSubtree(long calls, long refusals, long deadEnds, long solutions) {
        long steps = Math.addExact(Math.multiplyExact(2, calls), Math.addExact(refusals, solutions));
        return new Tally(steps, calls, refusals, deadEnds, solutions);
    }

    static Tally of(Step step) {
        return switch (step.kind()) {
            case READY -> ZERO;
            case ENTER -> ENTER;
            case REFUSE -> REFUSE;
            case FOUND -> FOUND;
            case LEAVE -> step.isDeadEnd() ? DEAD_END : LEAVE;
        };
    }

    public Tally plus(Tally other) {
        // No figure exceeds the steps, so checking those is enough.
        return new Tally(
                Math.addExact(steps, other.steps),
                calls + other.calls,
                refusals + other.refusals,
                deadEnds + other.deadEnds,
                solutions + other.solutions);
    }

    public Tally minus(Tally other) {
        return new Tally(
                steps - other.steps,
                calls - other.calls,
                refusals - other.refusals,
                deadEnds - other.deadEnds,
                solutions - other.solutions);
    }
}
