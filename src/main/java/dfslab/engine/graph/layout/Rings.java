package dfslab.engine.graph.layout;

import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Interrupts;
import dfslab.engine.search.SeededRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The textbook pictures of graphs that are not planar: a circle, two rings that turn together, or a cube's shadow. */
final class Rings {
    private static final int MOST_VERTICES = 32;
    private static final double[] INNER_RADII = {1, 0.55, Math.sqrt(2) - 1};
    /** The least gap between a vertex and an edge that still shows, in a circle of radius 1. */
    private static final double CLEAR = 0.09;

    private Rings() {}

    static Optional<List<Point>> of(Graph graph) {
        int size = graph.size();
        if (4L * graph.edges().size() > (long) size * (size - 1)
                && (size > MOST_VERTICES || 2 * graph.edges().size() == size * (size - 1))) {
            return Optional.of(circle(IntStream.range(0, size).boxed().toList()));
        }
        if (size > 16 && isHypercube(graph)) {
            return Optional.of(shadow(graph));
        }
        if (size > MOST_VERTICES) {
            return Optional.empty();
        }
        Spacing spacing = Spacing.everywhere(graph);
        return Rotations.of(graph).stream()
                .flatMap(orbits -> arrangements(size, orbits))
                .filter(points -> spacing.room(points) > CLEAR)
                .min(Comparator.comparingDouble(points -> untidiness(graph, points) / Math.sqrt(spacing.room(points))));
    }

    static List<Point> circle(List<Integer> order) {
        Point[] points = new Point[order.size()];
        for (int at = 0; at < order.size(); at++) {
            points[order.get(at)] = Point.onCircle(1, at, order.size());
        }
        return List.of(points);
    }

    /** Long edges and crossings both make a picture harder to follow. */
    private static double untidiness(Graph graph, List<Point> points) {
        double length = graph.edges().stream()
                .mapToDouble(edge -> points.get(edge.low()).distanceTo(points.get(edge.high())))
                .sum();
        // Rounding lets the first of equal pictures win, which has the first vertex on top.
        return Math.rint(1e6 * length) / 1e6 + 0.2 * Geometry.crossings(graph, points, Integer.MAX_VALUE);
    }

    private static Stream<List<Point>> arrangements(int size, List<List<Integer>> orbits) {
        int corners = orbits.get(0).size();
        List<List<Point>> arrangements = new ArrayList<>();
        for (int halfSteps = 0; halfSteps < (orbits.size() == 1 ? 1 : 2 * corners); halfSteps++) {
            for (double radius : INNER_RADII) {
                Point[] points = new Point[size];
                for (int at = 0; at < corners; at++) {
                    points[orbits.get(orbits.size() - 1).get(at)] =
                            Point.onCircle(radius, at + halfSteps / 2.0, corners);
                    points[orbits.get(0).get(at)] = Point.onCircle(1, at, corners);
                }
                arrangements.add(List.of(points));
            }
        }
        return arrangements.stream();
    }

    private static boolean isHypercube(Graph graph) {
        return Integer.bitCount(graph.size()) == 1
                && 2 * graph.edges().size() == graph.size() * Integer.numberOfTrailingZeros(graph.size())
                && graph.edges().stream().allMatch(edge -> Integer.bitCount(edge.low() ^ edge.high()) == 1);
    }

    /** Each dimension runs in a direction of its own. Of some lengths for them, the roomiest are kept. */
    private static List<Point> shadow(Graph graph) {
        int dimensions = Integer.numberOfTrailingZeros(graph.size());
        Spacing spacing = Spacing.everywhere(graph);
        Random random = new SeededRandom(1);
        List<Point> best = List.of();
        double bestRoom = -1;
        for (int attempt = 0; attempt <= 20_000 / graph.size(); attempt++) {
            Interrupts.check();
            List<Point> points = new ArrayList<>(List.of(Point.ORIGIN));
            for (int dimension = 0; dimension < dimensions; dimension++) {
                Point axis = Point.onCircle(0.4 + random.nextDouble(), dimension + dimensions / 2.0, 2 * dimensions);
                points.addAll(points.stream().map(axis::plus).toList());
            }
            double room = spacing.room(Geometry.fitted(points));
            if (room > bestRoom) {
                bestRoom = room;
                best = points;
            }
        }
        return best;
    }
}
