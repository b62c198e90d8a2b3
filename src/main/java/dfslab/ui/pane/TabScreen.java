package dfslab.ui.pane;

import dfslab.ui.kit.View;

/** A whole tab, in the window or in a presentation. */
public interface TabScreen extends View {
    PuzzlePanel panel();

    /** Gives the keyboard to the board or, where that is put away, to the tab. */
    void focus();
}
