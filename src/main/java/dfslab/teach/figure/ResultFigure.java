package dfslab.teach.figure;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Path;
import dfslab.engine.text.Numbers;
import java.math.BigInteger;
import java.util.List;

/** One solution, as a row of the list or a tile of a gallery. */
public record ResultFigure(BigInteger number, Picture thumbnail, String text) {
    public static final double ROW_HEIGHT = 42;
    /** A tile's height, in widths. */
    public static final double TILE_SHAPE = 1.2;

    private static final BigInteger WIDEST_IN_FULL = BigInteger.valueOf(999_999_999);

    public static ResultFigure of(BigInteger number, Path path, Drawing drawing, Notation notation) {
        return new ResultFigure(number, drawing.thumbnail(path), notation.solution(path));
    }

    /**
     * A row of the list.
     *
     * @param last the highest number in the list, which sets the width of the column of numbers
     */
    public Picture row(boolean current, boolean reached, BigInteger last, double width) {
        Sketch sketch = new Sketch();
        if (current) {
            selected(sketch, new Box(0, 0, width, ROW_HEIGHT));
        }
        String widest = Numbers.grouped(last.min(WIDEST_IN_FULL));
        FontSpec digits = FontSpec.plain(11.5).fitting(widest, width * 0.36);
        double left = 12 + digits.width(widest);
        sketch.write(Numbers.ending(number), new Point(left, ROW_HEIGHT / 2), digits, Shape.Anchor.END, Role.MUTED);
        sketch.place(reached ? thumbnail : thumbnail.faded(), new Box(left + 6, 1, ROW_HEIGHT - 2, ROW_HEIGHT - 2));
        FontSpec font = FontSpec.mono(12);
        List<String> lines = font.wrap(text, width - left - ROW_HEIGHT - 14, 2);
        for (int line = 0; line < lines.size(); line++) {
            sketch.write(
                    lines.get(line),
                    new Point(left + ROW_HEIGHT + 10, ROW_HEIGHT / 2 + (line - (lines.size() - 1) / 2.0) * 15),
                    font,
                    reached ? Role.TEXT : Role.MUTED);
        }
        return sketch.picture(width, ROW_HEIGHT);
    }

    public Picture tile(boolean current, boolean reached, double width) {
        Sketch sketch = new Sketch();
        if (current) {
            selected(sketch, new Box(0, 0, width, width * TILE_SHAPE));
        }
        sketch.place(
                reached ? thumbnail : thumbnail.faded(),
                new Box(width * 0.04, width * 0.03, width * 0.92, width * 0.92));
        String label = Numbers.ending(number);
        sketch.centre(
                label,
                new Point(width / 2, width * 1.06),
                (current ? FontSpec.bold(width * 0.17) : FontSpec.plain(width * 0.17)).fitting(label, width * 0.95),
                current ? Role.PATH : Role.MUTED);
        return sketch.picture(width, width * TILE_SHAPE);
    }

    /** A tile on a ground of its own, for Explore. The one that is on the board is tinted and framed. */
    public Picture card(boolean current, double width) {
        Sketch sketch = new Sketch();
        double side = width * 0.92;
        Box ground = new Box(width * 0.04, 1, side, side);
        if (current) {
            sketch.block(ground, 7, Role.FOUND);
            sketch.block(Box.around(ground.centre(), side / 2 - 1.5), 6, Role.FOUND_GROUND);
        } else {
            sketch.block(ground, 7, Role.SURFACE);
        }
        sketch.place(thumbnail, Box.around(ground.centre(), side * 0.46));
        String label = Numbers.ending(number);
        sketch.centre(
                label,
                new Point(width / 2, width * 1.06),
                (current ? FontSpec.bold(11) : FontSpec.plain(11)).fitting(label, side),
                current ? Role.FOUND : Role.MUTED);
        return sketch.picture(width, width * TILE_SHAPE);
    }

    private static void selected(Sketch sketch, Box box) {
        sketch.block(box, 0, Role.HIGHLIGHT);
        sketch.block(new Box(0, 0, 3, box.height()), 0, Role.PATH);
    }
}
