package dfslab.puzzle;

import dfslab.search.Progress;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/** Counts a question's solutions by a method made for its puzzle. It follows the true rules; callers want {@link Solver}. */
public interface Counter {
    BigInteger count(Progress progress);

    /** A reason, found without counting, why there can be no solution. */
    default Optional<Message> whyNone() {
        return Optional.empty();
    }
}
