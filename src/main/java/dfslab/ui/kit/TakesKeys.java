package dfslab.ui.kit;

import dfslab.picture.Point;
import java.util.Optional;
import javafx.scene.input.KeyEvent;

/** A node that, while it has the focus, is offered keys before the window's commands are. */
public interface TakesKeys {
    /** Returns whether it used the key. */
    boolean take(KeyEvent key);

    static boolean isPlain(KeyEvent key) {
        return !key.isShiftDown() && !key.isControlDown() && !key.isAltDown() && !key.isMetaDown();
    }

    /** The unit step that an arrow key points along. */
    static Optional<Point> directionOf(KeyEvent key) {
        return switch (key.getCode()) {
            case LEFT -> Optional.of(new Point(-1, 0));
            case RIGHT -> Optional.of(new Point(1, 0));
            case UP -> Optional.of(new Point(0, -1));
            case DOWN -> Optional.of(new Point(0, 1));
            default -> Optional.empty();
        };
    }
}
