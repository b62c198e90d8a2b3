package dfslab.search;

/** A jump to a place beyond all that a census could count within its limits. */
public final class OutOfReach extends RuntimeException {
    private final transient Tally known;

    public OutOfReach(Tally known) {
        this.known = known;
    }

    public Tally known() {
        return known;
    }
}
