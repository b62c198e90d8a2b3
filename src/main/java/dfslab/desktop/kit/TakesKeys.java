package dfslab.desktop.kit;

import dfslab.engine.control.BoardKey;
import dfslab.engine.picture.Point;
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
        return boardKeyOf(key).flatMap(BoardKey::direction);
    }

    static Optional<BoardKey> boardKeyOf(KeyEvent key) {
        return switch (key.getCode()) {
            case LEFT, RIGHT, UP, DOWN, ENTER, DELETE, ESCAPE ->
                Optional.of(BoardKey.valueOf(key.getCode().name()));
            case BACK_SPACE -> Optional.of(BoardKey.DELETE);
            default -> Optional.empty();
        };
    }
}
