package dfslab.engine.control;

import dfslab.engine.picture.Point;
import java.util.Optional;

/** The keys that a board can use. */
public enum BoardKey {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    ENTER,
    DELETE,
    ESCAPE;

    /** The unit step that an arrow key points along. */
    public Optional<Point> direction() {
        return switch (this) {
            case LEFT -> Optional.of(new Point(-1, 0));
            case RIGHT -> Optional.of(new Point(1, 0));
            case UP -> Optional.of(new Point(0, -1));
            case DOWN -> Optional.of(new Point(0, 1));
            case ENTER, DELETE, ESCAPE -> Optional.empty();
        };
    }
}
