package dfslab.ui.kit;

import dfslab.picture.Box;
import dfslab.picture.Picture;

/** What a {@link CellsView} shows: any number of equal cells, drawn when they come into view. */
public interface Cells {
    long count();

    /** The cell that is kept in view when it changes; -1 for none. */
    long current();

    default int columns(Box room) {
        return 1;
    }

    double height(double width);

    Picture picture(long index, double width);

    /** A cell in words, for a screen reader. */
    String describe(long index);

    void activate(long index);

    /** Whether the arrow keys activate each cell that they reach, rather than waiting for Enter. */
    default boolean activatesOnArrival() {
        return false;
    }

    /** Other cells have come into view by scrolling or resizing. */
    default void viewChanged() {}

    /** What to say in place of no cells. */
    default String emptyText() {
        return "";
    }
}
