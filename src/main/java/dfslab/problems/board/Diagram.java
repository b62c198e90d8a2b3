package dfslab.problems.board;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Link;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.text.InputText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Where dots and the edges between them lie on a board.
 *
 * @param lines each edge's line, from its low end to its high end
 * @param ground what is painted first: the unmarked edges, and anything behind them
 * @param signs the one-way edges and the loops, which are drawn over the marks
 * @param font the one size of all the names. A dot whose name does not fit is stretched into a pill.
 */
public record Diagram(
        List<String> names,
        List<Point> dots,
        double radius,
        Map<Edge, Polyline> lines,
        List<Shape> ground,
        Depth depth,
        List<Link> signs,
        FontSpec font) {
    /** The size of a short name, in radii of its dot. */
    public static final double TYPE = 0.92;

    private static final double EDGE_REACH = 11;

    /** How far a finger may land from where it aims. */
    private static final double SLIP = 11;

    private static final int LONGEST_NAME = 16;
    private static final int PIECES_OF_AN_END = 8;

    public Diagram(List<String> names, List<Point> dots, double radius, Map<Edge, Polyline> lines, List<Shape> ground) {
        this(names, dots, radius, lines, ground, Depth.FLAT, List.of(), FontSpec.bold(TYPE * radius));
    }

    /** A name as it is written in its dot. */
    public static String shortened(String name) {
        return InputText.excerpt(name, LONGEST_NAME);
    }

    /** How far each round end of a dot is moved sideways to make room for a name; 0 for a disc. */
    public static double stretch(String name, FontSpec font, double radius) {
        double width = font.width(shortened(name));
        return width <= 1.8 * radius ? 0 : width / 2 - 0.5 * radius;
    }

    public double stretch(int dot) {
        return stretch(names.get(dot), font, radius);
    }

    /** How far outside a dot a point lies. It is negative inside the dot. */
    public double distanceToRim(int dot, Point point) {
        Point arm = point.minus(dots.get(dot));
        return new Point(Math.max(0, Math.abs(arm.x()) - stretch(dot)), arm.y()).distanceTo(Point.ORIGIN) - radius;
    }

    /** Fills the shape of a dot, grown by a margin. */
    public void fill(Sketch sketch, int dot, double margin, Role role) {
        Point half = new Point(stretch(dot) + radius + margin, radius + margin);
        Point corner = dots.get(dot).minus(half);
        if (half.x() == half.y()) {
            sketch.disc(dots.get(dot), half.y(), role);
        } else {
            sketch.block(new Box(corner.x(), corner.y(), 2 * half.x(), 2 * half.y()), half.y(), role);
        }
    }

    /** Draws a line around a dot, at a distance from it. */
    public void rim(Sketch sketch, int dot, double margin, Role role, double width) {
        double stretch = stretch(dot);
        if (stretch == 0) {
            sketch.ring(dots.get(dot), radius + margin, role, width);
            return;
        }
        List<Point> points = new ArrayList<>();
        for (int end = 0; end < 2; end++) {
            for (int piece = 0; piece <= PIECES_OF_AN_END; piece++) {
                points.add(dots.get(dot)
                        .plus(end == 0 ? stretch : -stretch, 0)
                        .plus(Point.onCircle(radius + margin, end * PIECES_OF_AN_END + piece, 2 * PIECES_OF_AN_END)));
            }
        }
        points.add(points.get(0));
        sketch.line(new Polyline(points), role, width);
    }

    /** A small ring beside a dot, on the side that is furthest from the dot's lines and still on the board. */
    public Polyline loop(int dot) {
        Point centre = dots.get(dot);
        List<Polyline> others = lines.entrySet().stream()
                .filter(line -> line.getKey().touches(dot))
                .map(Map.Entry::getValue)
                .toList();
        Box room = new Box(0.7 * radius, 0.7 * radius, Drawing.SIDE - 1.4 * radius, Drawing.SIDE - 1.4 * radius);
        Point middle = IntStream.range(0, 8)
                .mapToObj(turn -> Point.onCircle(1.35 * radius, turn, 8))
                .map(arm -> centre.plus(arm).plus(Math.abs(arm.x()) < 1 ? 0 : Math.signum(arm.x()) * stretch(dot), 0))
                .filter(room::contains)
                .max(Comparator.comparingDouble(spot -> others.stream()
                        .mapToDouble(line -> line.distanceTo(spot))
                        .min()
                        .orElse(0)))
                .orElse(centre);
        return new Polyline(IntStream.rangeClosed(0, 16)
                .mapToObj(step -> middle.toward(centre, 0.675 * radius / Math.max(radius, middle.distanceTo(centre)))
                        .turned(middle, Math.PI * step / 8))
                .toList());
    }

    /** The fraction of a line at which an arrowhead of some size touches the dot at the line's end. */
    public double headAt(Polyline line, int dot, double size) {
        double outside = 0.5;
        double inside = 1;
        for (int round = 0; round < 10; round++) {
            double middle = (outside + inside) / 2;
            if (distanceToRim(dot, line.at(middle)) > size + 1) {
                outside = middle;
            } else {
                inside = middle;
            }
        }
        return outside;
    }

    /** The line of a move. Two dots that no edge joins get a straight one. */
    public Polyline line(int from, int to) {
        Polyline line = lines.get(Edge.of(from, to));
        if (line == null) {
            return Polyline.straight(dots.get(from), dots.get(to));
        }
        return from < to ? line : line.reversed();
    }

    public Polyline line(Edge edge) {
        return line(edge.low(), edge.high());
    }

    /** The dot under a point. On a solid, one in front wins. */
    public OptionalInt dotAt(Point point) {
        return IntStream.range(0, dots.size())
                .filter(dot -> distanceToRim(dot, point) <= 2)
                .boxed()
                .min(Comparator.comparing((Integer dot) -> depth.dots().contains(dot))
                        .thenComparingDouble(dot -> dots.get(dot).distanceTo(point)))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /**
     * The edges that a press at a point may mean, the likeliest first: the nearest one within reach, and those that are hardly further.
     * Among short edges that margin is smaller, so that each keeps a stretch of its own.
     */
    public List<Edge> edgesAt(Point point) {
        double furthest = lines.values().stream()
                .filter(line -> line.distanceTo(point) <= EDGE_REACH)
                .min(Comparator.comparingDouble(line -> line.distanceTo(point)))
                .map(nearest -> nearest.distanceTo(point) + Math.min(SLIP, nearest.span() / 8))
                .orElse(-1.0);
        return lines.keySet().stream()
                .filter(edge -> line(edge).distanceTo(point) <= furthest)
                .sorted(Comparator.comparingDouble(edge -> line(edge).distanceTo(point)
                        + line(edge).span() / 60
                        + (depth.edges().contains(edge) ? EDGE_REACH / 2 : 0)))
                .toList();
    }

    /** Dots a line that the user is aiming at, from rim to rim. */
    public void trace(Sketch sketch, Polyline line) {
        double clear = (radius + 4) / Math.max(1, line.span());
        if (clear < 0.5) {
            sketch.line(
                    new Polyline(IntStream.rangeClosed(0, 16)
                            .mapToObj(part -> line.at(clear + (1 - 2 * clear) * part / 16))
                            .toList()),
                    Role.SEEN_INK,
                    Math.min(5, 1 + radius / 4),
                    Shape.Dash.DOTTED);
        }
    }

    /** The loop under a point, as the edge from its dot to itself. */
    public Optional<Edge> loopAt(Point point) {
        return signs.stream()
                .filter(link -> link.isLoop() && loop(link.from()).distanceTo(point) <= EDGE_REACH)
                .map(Link::edge)
                .findFirst();
    }
}
