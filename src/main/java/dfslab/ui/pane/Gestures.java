package dfslab.ui.pane;

import dfslab.picture.Point;
import dfslab.picture.Sketch;
import org.jspecify.annotations.Nullable;

/** What the pointer and the keyboard do on a board. Points are in the board picture's units. */
public interface Gestures {
    Gestures NONE = new Gestures() {};

    default void hover(@Nullable Point point) {}

    default void press(Point point) {}

    default void drag(Point point) {}

    default void release(Point point) {}

    /** Forgets a gesture that is half made. */
    default void reset() {}

    /** Enter was pressed with the keyboard's cursor on a target. */
    default void pick(int target) {}

    /** Whether the keyboard's cursor has anything to pick. */
    default boolean picks() {
        return false;
    }

    /** Draws previews and hints over the board. */
    default void decorate(Sketch sketch) {}
}
