package dfslab.desktop.screen;

import dfslab.desktop.kit.View;
import dfslab.engine.control.ProblemControls;

/** A whole tab, in the window or in a presentation. */
public interface TabScreen extends View {
    ProblemControls controls();

    /** Gives the keyboard to the board or, where that is put away, to the tab. */
    void focus();

    /** Closes the drawer of options, and says whether one was open. */
    default boolean closeDrawer() {
        return false;
    }
}
