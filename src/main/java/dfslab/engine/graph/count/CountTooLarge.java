package dfslab.engine.graph.count;

/** A count was given up because its tables do not fit in memory. */
public final class CountTooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean foreseen;

    public CountTooLarge() {
        this(false);
    }

    CountTooLarge(boolean foreseen) {
        super("The count's tables do not fit in memory");
        this.foreseen = foreseen;
    }

    /** Whether that is only an estimate, which {@link Progress#insists} overrules. */
    public boolean isForeseen() {
        return foreseen;
    }
}
