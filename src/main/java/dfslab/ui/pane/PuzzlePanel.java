package dfslab.ui.pane;

import dfslab.ui.Command;
import dfslab.ui.kit.View;
import java.util.Map;

/** What differs from puzzle to puzzle in the window: the side panel's controls, and the gestures on the board. */
public interface PuzzlePanel extends View {
    default Gestures gestures() {
        return Gestures.NONE;
    }

    /** What this puzzle does for the commands that only some puzzles have. */
    default Map<Command, Runnable> commands() {
        return Map.of();
    }

    /** Takes a file's text or pasted text, and says whether this puzzle reads any. */
    default boolean load(String text, String fileName) {
        return false;
    }
}
