package dfslab.engine.search;

import java.util.function.DoubleUnaryOperator;

/** What long work is handed: a way to report and to be stopped, and the memory and threads that it may use. */
@FunctionalInterface
public interface Progress {
    double UNKNOWN = -1;

    /** For work that is known to be quick. */
    Progress NONE = fraction -> {};

    long USUAL_MEMORY = 512L << 20;

    /**
     * Called often, with a fraction from 0 to 1 or {@link #UNKNOWN}.
     *
     * @throws java.util.concurrent.CancellationException to end work that is no longer wanted
     */
    void report(double fraction);

    /** How many bytes the work may use for its tables. */
    default long memory() {
        return USUAL_MEMORY;
    }

    default Workers workers() {
        return Workers.NONE;
    }

    /** Whether the user wants the work tried even where it is estimated not to finish. */
    default boolean insists() {
        return false;
    }

    /** The same work, with each reported fraction changed by a function. */
    default Progress showing(DoubleUnaryOperator change) {
        return new Part(this, change, memory(), workers(), insists());
    }

    /** The same work, with another amount of memory. */
    default Progress within(long bytes) {
        return new Part(this, fraction -> fraction, bytes, workers(), insists());
    }

    default Progress using(Workers others) {
        return new Part(this, fraction -> fraction, memory(), others, insists());
    }

    default Progress insisting() {
        return new Part(this, fraction -> fraction, memory(), workers(), true);
    }

    /** Work that reports to other work. */
    record Part(Progress whole, DoubleUnaryOperator change, long memory, Workers workers, boolean insists)
            implements Progress {
        @Override
        public void report(double fraction) {
            whole.report(change.applyAsDouble(fraction));
        }
    }
}
