package dfslab.problems.board;

import dfslab.engine.graph.Edge;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Shape;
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
 */
public record Diagram(
        List<String> names,
        List<Point> dots,
        double radius,
        Map<Edge, Polyline> lines,
        List<Shape> ground,
        Depth depth) {
    private static final double EDGE_REACH = 11;

    public Diagram(List<String> names, List<Point> dots, double radius, Map<Edge, Polyline> lines, List<Shape> ground) {
        this(names, dots, radius, lines, ground, Depth.FLAT);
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
