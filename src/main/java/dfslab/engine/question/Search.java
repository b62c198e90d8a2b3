package dfslab.engine.question;

import dfslab.engine.search.Position;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/** A search tree, with names and sentences for its steps. A {@link Question} is one, and so is a recording of a user's program. */
public interface Search {
    SearchRoot root();

    Labels labels();

    Message title();

    /** What happens in a step, and why. */
    Message sentence(Step step);

    /**
     * The same for a step whose place in the search is known, so that a solution can be given its number.
     *
     * @param count the number of solutions in all, if it may be told
     */
    Message sentence(Position position, Optional<BigInteger> count);

    /** Whether its count, and any jump in it, takes a small part of a frame. */
    boolean isSmall();

    /** Whether some of its calls are solutions, which can be counted, listed and stepped through. Its other leaves are then dead ends. */
    default boolean hasSolutions() {
        return true;
    }

    /** The kind of step whose mark stands before a step's sentence. */
    default Step.Kind tone(Step step) {
        return step.kind();
    }
}
