package dfslab.ui.model;

import static java.util.Objects.requireNonNull;

import dfslab.picture.Point;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import dfslab.picture.Type;
import dfslab.puzzle.Drawing;
import dfslab.teach.Attempt;
import dfslab.text.Numbers;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;

/** In "Try it", the number of solutions through each legal move; or just a ring around the move, if those are hidden. */
public final class Hints {
    /** A larger count is abbreviated, to fit beside its move. */
    private static final int MOST_BITS_IN_FULL = 24;

    private final TabModel tab;
    private boolean shown = true;

    Hints(TabModel tab) {
        this.tab = tab;
    }

    public boolean areShown() {
        return shown;
    }

    public void toggle() {
        shown = !shown;
        tab.changed();
    }

    public void draw(Sketch sketch) {
        tab.hand().filter(hand -> !hand.isFinishing()).ifPresent(hand -> draw(sketch, hand.attempt()));
    }

    private void draw(Sketch sketch, Attempt attempt) {
        Drawing drawing = tab.drawing();
        Map<Integer, Point> targets = drawing.targets(attempt.path());
        attempt.hints(drawing).forEach((move, through) -> {
            Point target = requireNonNull(targets.get(move));
            if (shown) {
                Optional<BigInteger> left = tab.count(through);
                sketch.badge(
                        left.map(Hints::digits).orElse("…"),
                        target.plus(0, drawing.hintOffset(target)),
                        Type.bold(13),
                        left.filter(number -> number.signum() > 0).isPresent() ? Role.FOUND : Role.MUTED);
            } else if (drawing.hintOffset(target) == 0) {
                sketch.ring(target, 9, Role.OUTLINE, 2);
            }
        });
    }

    private static String digits(BigInteger count) {
        return count.bitLength() > MOST_BITS_IN_FULL ? Numbers.brief(count) : Numbers.grouped(count);
    }
}
