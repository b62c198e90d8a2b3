package dfslab.engine.search;

/** A place or a total that lies beyond all that a census could count within its limits. */
public final class OutOfReach extends RuntimeException {
    private final transient Coverage coverage;

    public OutOfReach(Coverage coverage) {
        this.coverage = coverage;
    }

    public Coverage coverage() {
        return coverage;
    }
}
