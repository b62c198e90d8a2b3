package dfslab.engine.control;

import dfslab.engine.picture.Point;
import dfslab.engine.picture.Sketch;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the pointer and the keyboard do on a board. Points are in the board picture's units. */
public interface Gestures {
    Gestures NONE = new Gestures() {};

    default void hover(@Nullable Point point) {}

    default void press(Point point) {}

    default void drag(Point point) {}

    default void release(Point point) {}

    /** Whether a press there begins a gesture of this kind even while the user makes moves, as turning a solid does. */
    default boolean grabs(Point point) {
        return false;
    }

    /** Offers a key before the board's own cursor gets it, and returns whether it was used. */
    default boolean take(BoardKey key) {
        return false;
    }

    /** Forgets a gesture that is half made. */
    default void reset() {}

    /** Enter was pressed with the keyboard's cursor on a target. */
    default void pick(int target) {}

    /** The other mouse button was pressed. */
    default void pressOther(Point point) {}

    /** What the keyboard's cursor can pick, by number. */
    default Map<Integer, Point> targets() {
        return Map.of();
    }

    /** The name of a target, for a screen reader. */
    default String nameOf(int target) {
        return "";
    }

    /** Draws previews and hints over the board. */
    default void decorate(Sketch sketch) {}
}
