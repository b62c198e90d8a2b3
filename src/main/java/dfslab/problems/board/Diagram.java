package dfslab.problems.board;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Link;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Shape;
import dfslab.engine.question.Drawing;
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
 */
public record Diagram(
        List<String> names,
        List<Point> dots,
        double radius,
        Map<Edge, Polyline> lines,
        List<Shape> ground,
        Depth depth,
        List<Link> signs) {
    private static final double EDGE_REACH = 11;

    public Diagram(List<String> names, List<Point> dots, double radius, Map<Edge, Polyline> lines, List<Shape> ground) {
        this(names, dots, radius, lines, ground, Depth.FLAT, List.of());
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
                .mapToObj(turn -> centre.plus(Point.onCircle(1.35 * radius, turn, 8)))
                .filter(room::contains)
                .max(Comparator.comparingDouble(spot -> others.stream()
                        .mapToDouble(line -> line.distanceTo(spot))
                        .min()
                        .orElse(0)))
                .orElse(centre);
        return new Polyline(IntStream.rangeClosed(0, 16)
                .mapToObj(step -> middle.toward(centre, 0.5).turned(middle, Math.PI * step / 8))
                .toList());
    }

    /** The fraction of a line at which an arrowhead of some size touches the dot at the line's end. */
    public double headAt(Polyline line, double size) {
        return Math.max(0.5, 1 - (radius + size + 1) / Math.max(1, line.span()));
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
                .filter(dot -> dots.get(dot).distanceTo(point) <= radius + 2)
                .boxed()
                .min(Comparator.comparing((Integer dot) -> depth.dots().contains(dot))
                        .thenComparingDouble(dot -> dots.get(dot).distanceTo(point)))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /** The nearest edge within reach. Where edges cross, the shorter one wins: it has fewer other places to be clicked. */
    public Optional<Edge> edgeAt(Point point) {
        return lines.entrySet().stream()
                .filter(edge -> edge.getValue().distanceTo(point) <= EDGE_REACH)
                .min(Comparator.comparingDouble(edge -> edge.getValue().distanceTo(point)
                        + edge.getValue().span() / 60
                        + (depth.edges().contains(edge.getKey()) ? EDGE_REACH / 2 : 0)))
                .map(Map.Entry::getKey);
    }
}
