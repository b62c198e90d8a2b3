package dfslab.ui.pane;

import dfslab.ui.command.Action;
import dfslab.ui.kit.View;
import java.util.List;

/** What differs from puzzle to puzzle in the window: the side panel's controls, and the gestures on the board. */
public interface PuzzlePanel extends View {
    default Gestures gestures() {
        return Gestures.NONE;
    }

    /** The commands that only this puzzle has. They get their keys, and a place in a menu, while its tab is on show. */
    default List<Action> actions() {
        return List.of();
    }
}
