package dfslab.engine.question;

/** A question's solutions have no index, so only the search can find them. */
public final class NoIndex extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NoIndex() {
        super("The solutions have no index that fits in memory");
    }
}
