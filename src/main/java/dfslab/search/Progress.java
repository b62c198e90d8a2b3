package dfslab.search;

/** How long work reports how far it is, and how it is stopped. */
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
}
