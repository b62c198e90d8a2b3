package dfslab.engine.search;

/** How much of a search has been counted. Only a {@link Whole} has totals. */
public sealed interface Coverage {
    /** The search has been counted to its end. */
    record Whole(Tally total) implements Coverage {
        @Override
        public Tally reached() {
            return total;
        }
    }

    /** Only a beginning of the search has been counted, so each figure is a lower bound. */
    record Partial(Tally reached) implements Coverage {}

    /** How far a jump can go. A figure of this must never be shown as a total. */
    Tally reached();

    default boolean isWhole() {
        return this instanceof Whole;
    }
}
