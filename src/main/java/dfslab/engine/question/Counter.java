package dfslab.engine.question;

import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/** Counts a question's solutions by a method made for its problem. It follows the true rules, whatever mistake the search has. */
public interface Counter {
    /** The number of solutions. The rules may refuse the question's prefix, and then there are none. */
    BigInteger count(Progress progress);

    /**
     * The solutions under the question's prefix, for finding them by number. The rules allow that prefix.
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
