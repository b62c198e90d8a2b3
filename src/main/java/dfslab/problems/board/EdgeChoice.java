package dfslab.problems.board;

import dfslab.engine.graph.Edge;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The question "which line?", where a press falls on several. Each line gets a chip, and the next press picks one or dismisses them.
 *
 * @param at where the lines were pressed
 */
public record EdgeChoice(Point at, List<Chip> chips) {
    /** On a board of 250 pixels, a chip is 44 pixels high and its name 15. */
    private static final double HEIGHT = 86;

    private static final FontSpec TYPE = FontSpec.bold(29);
    private static final double GAP = 6;
    private static final int MOST_ROWS = 4;

    /** The room at a chip's left for a stroke with the slope of its line. */
    private static final double STROKE_ROOM = 54;

    private static final double PADDING = 14;

    /** The chips keep this far from the press, so that the lines stay in view and a double click picks nothing. */
    private static final double CLEARANCE = 34;

    public record Chip(Edge edge, String label, Box box) {}

    /** Offers as many of the edges as fit on the board, beginning with the first. */
    public static EdgeChoice among(List<Edge> edges, Point at, Function<Edge, String> labelOf) {
        double room = Drawing.SIDE - 2 * GAP;
        double widestLabel = edges.stream()
                .mapToDouble(edge -> TYPE.width(labelOf.apply(edge)))
                .max()
                .orElseThrow();
        double width = Math.min(room, STROKE_ROOM + widestLabel + PADDING);
        int columns = Math.min(edges.size(), (int) ((room + GAP) / (width + GAP)));
        int count = Math.min(edges.size(), MOST_ROWS * columns);
        int rows = (count + columns - 1) / columns;
        double across = columns * (width + GAP) - GAP;
        double down = rows * (HEIGHT + GAP) - GAP;
        double above = at.y() - CLEARANCE - down;
        double left = onBoard(at.x() - across / 2, across);
        double top = onBoard(above >= GAP || at.y() > Drawing.SIDE / 2 ? above : at.y() + CLEARANCE, down);
        return new EdgeChoice(
                at,
                IntStream.range(0, count)
                        .mapToObj(index -> {
                            int row = index / columns;
                            return new Chip(
                                    edges.get(index),
                                    TYPE.clip(labelOf.apply(edges.get(index)), width - STROKE_ROOM - PADDING),
                                    new Box(
                                            left + index % columns * (width + GAP),
                                            top + row * (HEIGHT + GAP),
                                            width,
                                            HEIGHT));
                        })
                        .toList());
    }

    private static double onBoard(double start, double length) {
        return Math.max(GAP, Math.min(Drawing.SIDE - GAP - length, start));
    }

    /** The edge whose chip is under a point. */
    public Optional<Edge> edgeAt(Point point) {
        return chips.stream()
                .filter(chip -> chip.box().grown(GAP / 2).contains(point))
                .map(Chip::edge)
                .findFirst();
    }

    /** Draws the chips and traces their lines, or only the line whose chip the pointer is aimed at. */
    public void draw(Sketch sketch, Diagram diagram, Optional<Edge> aimedAt) {
        chips.stream()
                .map(Chip::edge)
                .filter(edge -> aimedAt.isEmpty() || aimedAt.get().equals(edge))
                .forEach(edge -> diagram.trace(sketch, diagram.line(edge)));
        sketch.ring(at, 14, Role.SEEN_INK, 3);
        for (Chip chip : chips) {
            Box box = chip.box();
            sketch.block(box, 14, Role.SEEN_INK);
            sketch.block(box.grown(-2.5), 12, aimedAt.equals(Optional.of(chip.edge())) ? Role.SEEN : Role.BACKGROUND);
            Polyline line = diagram.line(chip.edge());
            Point half = line.at(1).minus(line.at(0)).times(15 / Math.max(1, line.span()));
            Point middle = new Point(box.x() + STROKE_ROOM / 2 + 2, box.centre().y());
            sketch.line(Polyline.straight(middle.minus(half), middle.plus(half)), Role.SEEN_INK, 5);
            sketch.write(chip.label(), new Point(box.x() + STROKE_ROOM, middle.y()), TYPE, Role.TEXT);
        }
    }
}
