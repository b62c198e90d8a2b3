package dfslab.graph.count;

/** A count was given up because its tables do not fit in memory. */
public final class CountTooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CountTooLarge() {
        super("The count's tables do not fit in memory");
    }
}
