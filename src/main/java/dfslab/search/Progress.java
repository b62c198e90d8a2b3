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

    /** The same work, whose reports are changed on their way. */
    default Progress showing(DoubleUnaryOperator change) {
        Progress outer = this;
        return new Progress() {
            @Override
            public void report(double fraction) {
                outer.report(change.applyAsDouble(fraction));
            }

            @Override
            public long memory() {
                return outer.memory();
            }
        };
    }
}
