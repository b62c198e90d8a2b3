package dfslab.teach.figure;

import dfslab.engine.marks.HasMarks;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.HasImages;
import dfslab.engine.question.Search;

/** What a picture of one step shows. */
public enum Figure {
    BOARD,
    SLIDE,
    TREE,
    OVERVIEW,
    /** The board with each line as thick as its use. It is the same at every step. */
    USAGE,
    FULL_TREE,
    /** A path beside those that count as the same. */
    IMAGES;

    /** Whether a search has what this figure shows. */
    public boolean isOfferedFor(Search search, Drawing drawing) {
        return switch (this) {
            case USAGE -> search instanceof HasMarks && search.hasSolutions();
            case IMAGES -> drawing instanceof HasImages;
            case BOARD -> drawing.hasBoard();
            case SLIDE, TREE, FULL_TREE, OVERVIEW -> true;
        };
    }

    /** Whether it cannot be drawn without giving the answers away. */
    public boolean tellsAll() {
        return this == USAGE || this == OVERVIEW;
    }

    /** Whether it shows what is still to come, and so needs a census that goes beyond the step. */
    public boolean looksAhead() {
        return this == TREE || this == FULL_TREE || this == OVERVIEW;
    }
}
