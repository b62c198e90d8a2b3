package dfslab.puzzle;

import dfslab.search.Progress;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/** Counts a question's solutions by a method made for its puzzle. It follows the true rules; callers want {@link Solver}. */
public interface Counter {
    BigInteger count(Progress progress);

    /**
     * The solutions under the question's prefix, for a {@link ResultIndex}. The rules allow that prefix.
     *
     * @throws NoIndex if they can only be found by searching
     */
    default Branch branch(Progress progress) {
        throw new NoIndex();
    }

    /** A reason, found without counting, why there can be no solution. */
    default Optional<Message> whyNone() {
        return Optional.empty();
    }
}
