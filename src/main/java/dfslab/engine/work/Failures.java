package dfslab.engine.work;

import dfslab.engine.search.Coverage;
import dfslab.engine.search.OutOfReach;
import dfslab.engine.search.Tally;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import java.math.BigInteger;
import java.util.Optional;

/** The one message for each way in which work can fail. */
public final class Failures {
    private Failures() {}

    /** Empty for an error that nothing expected. */
    public static Optional<Failure> explain(Throwable thrown) {
        if (thrown instanceof Failure failure) {
            return Optional.of(failure);
        }
        if (thrown instanceof OutOfReach beyond) {
            return Optional.of(beyond(beyond.coverage()));
        }
        return thrown instanceof OutOfMemoryError ? Optional.of(Failure.outOfMemory()) : Optional.empty();
    }

    /** Says that a place lies past the end of a search, or past the part that could be counted. */
    public static Failure beyond(Coverage coverage) {
        Tally reached = coverage.reached();
        return coverage.isWhole()
                ? new BadInput("place.past-end", reached.steps(), reached.solutions())
                : new Failure("place.past-known", reached.steps(), reached.solutions());
    }

    public static Failure pastLast(BigInteger solutions) {
        return new BadInput("place.past-last", solutions);
    }
}
