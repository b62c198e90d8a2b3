package dfslab.problems.lock;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.text.Numbers;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The number of patterns of each length, as bars. Lengths that the question leaves out are grey. */
public final class LengthChart {
    private static final double ROW = 17;
    private static final FontSpec TYPE = FontSpec.plain(11.5);

    private LengthChart() {}

    public static int firstLength(LockQuestion question) {
        return Math.min(LockQuestion.MINIMUM, question.shortest());
    }

    public static Picture of(LockQuestion question, Optional<List<BigInteger>> byLength, double width) {
        int first = firstLength(question);
        int dots = question.pad().dots();
        BigInteger most = byLength.map(counts -> Collections.max(counts.subList(first, dots + 1)))
                .orElse(BigInteger.ZERO);
        double room = Math.max(8, width - 28 - Math.max(50, TYPE.width(Numbers.grouped(most))));
        Sketch sketch = new Sketch();
        for (int length = first; length <= dots; length++) {
            double y = (length - first + 0.5) * ROW;
            boolean asked = length >= question.shortest() && length <= question.longest();
            BigInteger count =
                    byLength.isEmpty() ? BigInteger.ZERO : byLength.get().get(length);
            sketch.write(Integer.toString(length), new Point(0, y), TYPE, Role.MUTED);
            if (count.signum() > 0) {
                sketch.block(
                        new Box(20, y - 5.5, Math.max(2, room * count.doubleValue() / most.doubleValue()), 11),
                        1,
                        asked ? Role.PATH : Role.BORDER);
            }
            sketch.write(
                    byLength.isEmpty() ? "…" : Numbers.grouped(count),
                    new Point(width, y),
                    TYPE,
                    Shape.Anchor.END,
                    asked ? Role.TEXT : Role.MUTED);
        }
        return sketch.picture(width, (dots - first + 1) * ROW);
    }

    public static OptionalInt lengthAt(LockQuestion question, Point point) {
        int length = firstLength(question) + (int) (point.y() / ROW);
        return length <= question.pad().dots() ? OptionalInt.of(length) : OptionalInt.empty();
    }
}
