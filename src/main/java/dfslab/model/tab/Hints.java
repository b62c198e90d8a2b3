package dfslab.model.tab;

import dfslab.picture.FontSpec;
import dfslab.picture.Point;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import dfslab.puzzle.Drawing;
import dfslab.work.Answer;
import java.math.BigInteger;

/** The marks that show where a move can be made. */
final class Hints {
    /** A larger count is abbreviated, to fit beside its move. */
    private static final int MOST_BITS_IN_FULL = 24;

    private Hints() {}

    /** The number of solutions that remain through a move. */
    static void count(Sketch sketch, Drawing drawing, Point target, Answer<BigInteger> left) {
        sketch.badge(
                Counts.text(left, MOST_BITS_IN_FULL),
                target.plus(0, drawing.hintOffset(target)),
                FontSpec.bold(13),
                left.value().filter(number -> number.signum() > 0).isPresent() ? Role.FOUND : Role.MUTED);
    }

    /** A ring, where the target is a bare point that would otherwise not be seen. */
    static void ring(Sketch sketch, Drawing drawing, Point target) {
        if (drawing.hintOffset(target) == 0) {
            sketch.ring(target, 9, Role.OUTLINE, 2);
        }
    }
}
