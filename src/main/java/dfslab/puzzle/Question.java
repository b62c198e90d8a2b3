package dfslab.puzzle;

import dfslab.search.Path;
import dfslab.search.Refusal;
import dfslab.search.SearchRoot;
import dfslab.text.Message;
import java.util.Set;

/**
 * What is searched: a puzzle with all its options set. Questions are small immutable values, and equal ones have equal
 * searches and counts. How one is drawn is an {@link Appearance}, and {@link Solver} answers it.
 */
public interface Question {
    PuzzleType type();

    Tactics tactics();

    Question with(Tactics tactics);

    /** The same board with no filters: the whole that the count is a part of. */
    Question unfiltered();

    /** The question in which no two solutions count as the same. */
    default Question withoutSymmetry() {
        return this;
    }

    /** The question as a user puts it to the test by hand: its true rules, with nothing that only steers its search. */
    default Question byHand() {
        return with(tactics().onlyPrefix()).withoutSymmetry();
    }

    default Message title() {
        return type().title();
    }

    /** The question in one sentence. */
    default Message prompt() {
        return type().prompt();
    }

    /** False for a search that keeps its marks by design. It always has one solution, so there is nothing to count or prune. */
    default boolean backtracks() {
        return true;
    }

    /** Whether its true count, and any jump in its search, takes a small part of a frame. */
    boolean isSmall();

    /** The rules for the search, with the tactics applied. */
    SearchRoot root();

    Counter counter();

    Notation notation();

    Narrator narrator();

    default Question withPrefix(Path prefix) {
        return with(tactics().withPrefix(prefix));
    }

    default Question withPruning(Set<Refusal> rules) {
        return with(tactics().withPruning(rules));
    }

    default Question withMistake(Mistake mistake) {
        return with(tactics().withMistake(mistake));
    }

    default Question withMystery(boolean on) {
        return with(tactics().withMystery(on));
    }

    default Question withoutMistake() {
        return with(tactics().withoutMistake());
    }
}
