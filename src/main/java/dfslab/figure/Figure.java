package dfslab.figure;

/** What a picture of one step shows. */
public enum Figure {
    BOARD,
    SLIDE,
    TREE,
    OVERVIEW;

    /** Whether it shows what is still to come, and so needs a census that goes beyond the step. */
    public boolean looksAhead() {
        return this == TREE || this == OVERVIEW;
    }
}
