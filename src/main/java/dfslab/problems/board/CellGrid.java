package dfslab.problems.board;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.text.Size;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where the square cells of a board lie. They are numbered row by row. */
public record CellGrid(Size size, Point corner, double side) {
    private static final double ROOM_FOR_COORDINATES = 22;

    /** The largest grid that fits the middle of an area. */
    public static CellGrid in(Box area, Size size, double largestSide) {
        double side = Math.min(largestSide, Math.min(area.width() / size.columns(), area.height() / size.rows()));
        return new CellGrid(size, area.centre().plus(-side * size.columns() / 2, -side * size.rows() / 2), side);
    }

    /** A grid that fills a board, but for the room of its coordinates. */
    public static CellGrid onBoard(Size size) {
        double room = Drawing.SIDE - ROOM_FOR_COORDINATES - 6;
        return in(new Box(ROOM_FOR_COORDINATES, ROOM_FOR_COORDINATES, room, room), size, Drawing.SIDE / 4);
    }

    public static CellGrid onThumbnail(Size size) {
        return in(new Box(0, 0, Drawing.SIDE, Drawing.SIDE), size, Drawing.SIDE);
    }

    public Point at(int row, int column) {
        return corner.plus((column + 0.5) * side, (row + 0.5) * side);
    }

    public Point at(int cell) {
        return at(cell / size.columns(), cell % size.columns());
    }

    /** A cell's square, or a share of it around its middle. */
    public Box box(int cell, double share) {
        return Box.around(at(cell), share * side / 2);
    }

    public Box area() {
        return new Box(corner.x(), corner.y(), side * size.columns(), side * size.rows());
    }

    public OptionalInt cellAt(Point point) {
        Point inside = point.minus(corner).times(1 / side);
        return area().contains(point)
                ? OptionalInt.of(((int) inside.y()) * size.columns() + (int) inside.x())
                : OptionalInt.empty();
    }

    /** The middles of the first so many cells, by number. */
    public Map<Integer, Point> middles(int count) {
        return IntStream.range(0, count).boxed().collect(Collectors.toMap(cell -> cell, this::at));
    }

    /** The outline, with the letters and numbers that name the cells. */
    public void frame(Sketch sketch) {
        FontSpec font = FontSpec.plain(Math.min(13, 0.62 * side));
        IntStream.range(0, size.columns())
                .forEach(column -> sketch.centre(
                        CellNames.letterOf(column), new Point(at(0, column).x(), corner.y() - 12), font, Role.MUTED));
        IntStream.range(0, size.rows())
                .forEach(row -> sketch.centre(
                        Integer.toString(row + 1),
                        new Point(corner.x() - 12, at(row, 0).y()),
                        font,
                        Role.MUTED));
        sketch.outline(area(), Role.OUTLINE, 1.5);
    }
}
