package dfslab.engine.search;

/**
 * A call and all that happens inside it, placed on the search's timeline.
 *
 * @param before the tally of the steps before the call is entered
 * @param size the tally of the subtree, or of as much of it as the census has covered
 * @param whole whether the census has covered all of it
 */
public record Subtree(Call call, Tally before, Tally size, boolean whole) {
    public Tally after() {
        return before.plus(size);
    }

    /** The tally when the call's loop over its candidates begins. */
    Tally opened() {
        Tally entered = call.isEntered() ? before.plus(Tally.ENTER) : before;
        return call.state().isSolution() ? entered.plus(Tally.FOUND) : entered;
    }

    public Position entry() {
        return call.isEntered()
                ? new Position(Step.of(Step.Kind.ENTER, call), before.plus(Tally.ENTER))
                : new Position(Step.of(Step.Kind.READY, call), before);
    }
}
