package dfslab.ui.pane;

import dfslab.ui.command.Action;
import dfslab.ui.kit.View;
import java.util.List;
import javafx.scene.Node;

/** What differs from puzzle to puzzle in the window. Its {@link #node} has the options, which Explore folds away. */
public interface PuzzlePanel extends View {
    /** What stands under the count in every mode, such as the marks. */
    default List<Node> essentials() {
        return List.of();
    }

    /** What the board does just now, unless the user is making moves. It is asked at each event. */
    default Gestures gestures() {
        return Gestures.NONE;
    }

    /** The commands that only this puzzle has. They get their keys, and a place in a menu, while its tab is on show. */
    default List<Action> actions() {
        return List.of();
    }
}
