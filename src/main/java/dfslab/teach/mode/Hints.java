package dfslab.teach.mode;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Board;
import dfslab.engine.question.Drawing;
import dfslab.engine.work.Answer;
import java.math.BigInteger;

/** The marks that show where a move can be made. */
final class Hints {
    /** A larger count is abbreviated, to fit beside its move. */
    private static final int MOST_BITS_IN_FULL = 24;

    /** Targets that reach this far leave room for type that a class can read. */
    private static final double ROOMY = 19;

    private Hints() {}

    /** The number of solutions that remain through a move. Its tag is pale and square, and has their diamond, so that it is not taken for a name. */
    static void count(Sketch sketch, Board board, Point target, Answer<BigInteger> left) {
        String text = Answer.text(left, MOST_BITS_IN_FULL);
        FontSpec font = FontSpec.plain(board.reach() >= ROOMY ? 18 : 13);
        double height = 1.35 * font.size();
        Role role = left.value().filter(number -> number.signum() > 0).isPresent() ? Role.FOUND : Role.MUTED;
        double width = font.width(text) + 1.3 * height;
        Point middle = target.plus(0, board.hintOffset(target));
        Box box = new Box(
                Math.max(0, Math.min(Drawing.SIDE - width, middle.x() - width / 2)),
                middle.y() - height / 2,
                width,
                height);
        sketch.block(box, 2, role == Role.FOUND ? Role.FOUND_GROUND : Role.GUIDE);
        sketch.diamond(new Point(box.x() + height / 2, middle.y()), 0.28 * height, role);
        sketch.write(text, new Point(box.x() + height, middle.y()), font, role == Role.FOUND ? role : Role.TEXT);
    }

    /** A ring, where the target is a bare point that would otherwise not be seen. */
    static void ring(Sketch sketch, Board board, Point target) {
        if (board.hintOffset(target) == 0) {
            sketch.ring(target, 9, Role.OUTLINE, 2);
        }
    }
}
