package dfslab.engine.search;

import java.util.Locale;

/** Why a move is rejected. Each problem has an enum of these, some of which are its pruning rules. */
public non-sealed interface Refusal extends Outcome {
    String name();

    /** The reason as {@code trace} prints it and {@code --prune} takes it, such as {@code dead-end}. */
    default String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it is a problem's rule about seen edges. All problems call that rule by one word. */
    default boolean losesSeenEdge() {
        return word().equals("seen");
    }

    /** Whether the move only leads to a place that is marked visited, which is what most refusals are. */
    default boolean isAlreadyVisited() {
        return false;
    }

    /** Whether the search stops here for good, as at a stack overflow. Its open calls then never return. */
    default boolean endsSearch() {
        return false;
    }
}
