package dfslab.search;

import java.util.function.DoubleUnaryOperator;

/** How long work reports how far it is, how it is stopped, and how much memory it may use. */
@FunctionalInterface
public interface Progress {
    double UNKNOWN = -1;
    Progress NONE = fraction -> {};

    /**
     * Called often, with a fraction from 0 to 1 or {@link #UNKNOWN}.
     *
     * @throws java.util.concurrent.CancellationException to end work that is no longer wanted
     */
    void report(double fraction);

    /** How many bytes the work may use for its tables. Work that has the process to itself gets most of the heap. */
    default long memory() {
        return Runtime.getRuntime().maxMemory() / 10 * 7;
    }

    /** Whether the user wants the work tried even where it is estimated not to finish. */
    default boolean insists() {
        return false;
    }

    /** The same work, whose reports are changed on their way. */
    default Progress showing(DoubleUnaryOperator change) {
        return new Part(this, change, memory(), insists());
    }

    /** The same work, with another amount of memory. */
    default Progress within(long bytes) {
        return new Part(this, fraction -> fraction, bytes, insists());
    }

    default Progress insisting() {
        return new Part(this, fraction -> fraction, memory(), true);
    }

    /** Work that reports to other work. */
    record Part(Progress whole, DoubleUnaryOperator change, long memory, boolean insists) implements Progress {
        @Override
        public void report(double fraction) {
            whole.report(change.applyAsDouble(fraction));
        }
    }
}
