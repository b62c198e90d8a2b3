package dfslab.ui.pane;

import static java.util.Objects.requireNonNull;

import dfslab.model.tab.Tab;
import dfslab.model.tab.TakesMoves;
import dfslab.model.tab.Trying;
import dfslab.picture.Point;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import dfslab.puzzle.Drawing;
import dfslab.search.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Making a move on the board: the user's own in "Try it", and a guess in "Predict". */
final class MoveGestures implements Gestures {
    private final Context context;
    private final Tab tab;
    private OptionalInt hovered = OptionalInt.empty();
    private Point lastMoveAt = Point.ORIGIN;

    MoveGestures(Context context) {
        this.context = context;
        tab = context.tab();
    }

    /** The path that the next move extends. */
    private Path path() {
        return tab.activity(TakesMoves.class).map(TakesMoves::path).orElse(Path.EMPTY);
    }

    @Override
    public void hover(@Nullable Point point) {
        OptionalInt move = point == null ? OptionalInt.empty() : tab.drawing().moveAt(path(), point);
        if (!move.equals(hovered)) {
            hovered = move;
            context.changed();
        }
    }

    @Override
    public void press(Point point) {
        lastMoveAt = point;
        if (!isAtEnd(point)) {
            Drawing drawing = tab.drawing();
            // A click on a hint means its move.
            IntStream.concat(
                            drawing.moveAt(path(), point).stream(),
                            drawing.moveAt(path(), point.plus(0, -drawing.hintOffset(point))).stream())
                    .findFirst()
                    .ifPresent(this::pick);
        }
    }

    /** Pressing where the path ends only picks it up, to drag it on. */
    private boolean isAtEnd(Point point) {
        Path path = path();
        return tab.activity() instanceof Trying
                && !path.isEmpty()
                && tab.drawing().moveAt(path.withoutLast(), point).equals(OptionalInt.of(path.last()));
    }

    /** As on a phone, a finger that slides over places it may not take just passes them by. */
    @Override
    public void drag(Point point) {
        tab.activity(Trying.class)
                .filter(hand -> point.distanceTo(lastMoveAt) > tab.drawing().reach() / 2)
                .ifPresent(hand -> tab.drawing().moveAt(path(), point).ifPresent(move -> {
                    if (hand.attempt().legalMoves(tab.drawing()).containsKey(move)) {
                        lastMoveAt = point;
                        pick(move);
                    }
                }));
    }

    @Override
    public Map<Integer, Point> targets() {
        return tab.drawing().targets(path());
    }

    @Override
    public String nameOf(int move) {
        return tab.question().notation().move(move);
    }

    @Override
    public void pick(int move) {
        hovered = OptionalInt.empty();
        tab.activity(TakesMoves.class).ifPresent(activity -> activity.take(move));
    }

    @Override
    public void decorate(Sketch sketch) {
        if (tab.activity().isMoving()) {
            return;
        }
        Map<Integer, Point> targets = targets();
        hovered.stream()
                .filter(targets::containsKey)
                .forEach(move -> sketch.ring(
                        requireNonNull(targets.get(move)),
                        Math.min(34, tab.drawing().reach() * 1.1),
                        Role.SEEN_INK,
                        2));
        tab.activity(TakesMoves.class).ifPresent(activity -> activity.drawHints(sketch, hovered));
    }
}
