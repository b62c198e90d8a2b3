package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Interrupts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Makes room for discs: vertices push each other and nearby edges away. Nothing moves by more than a third of its
 * distance from anything else, so no vertex passes through an edge and no crossing appears.
 */
final class Spacing {
    private static final int MOST_GAPS = 150_000;
    private static final int TIDY_ROUNDS = 80;
    private static final int FREE_ROUNDS = 800;
    private static final double ENOUGH_ROOM = 0.055;
    private static final int WORK = 6_000_000;
    /** Two discs need more distance than a disc and an edge do. */
    private static final double DISC_TO_EDGE = 0.6;

    /** The pull back to where a vertex began. Without it the faces buckle, and the symmetry is lost. */
    private static final double TETHER = 0.1;

    /** A vertex and an edge to keep apart; or two vertices, where the edge's ends are the same. */
    private record Gap(int vertex, int from, int to) {}

    private final Graph graph;
    private final List<Gap> gaps = new ArrayList<>();

    private Spacing(Graph graph) {
        this.graph = graph;
    }

    /** Without crossings, only what shares a face can meet. A drawing too large for labels is left as it is. */
    static Spacing inFaces(Graph graph, List<List<Integer>> faces) {
        Spacing spacing = new Spacing(graph);
        if (faces.stream().mapToLong(face -> 2L * face.size() * face.size()).sum() <= MOST_GAPS) {
            for (List<Integer> face : faces) {
                spacing.keepApart(
                        face.stream().distinct().toList(),
                        IntStream.range(0, face.size())
                                .mapToObj(at -> Faces.side(face, at))
                                .distinct()
                                .toList());
            }
        }
        return spacing;
    }

    static Spacing everywhere(Graph graph) {
        Spacing spacing = new Spacing(graph);
        if ((long) graph.size() * (graph.size() + graph.edges().size()) <= MOST_GAPS) {
            spacing.keepApart(IntStream.range(0, graph.size()).boxed().toList(), graph.edges());
        }
        return spacing;
    }

    /** Eases vertices off edges that are not theirs, and leaves alone what has room already. */
    static List<Point> loosened(Graph graph, List<Point> points) {
        double length = graph.edges().stream()
                .mapToDouble(edge -> points.get(edge.low()).distanceTo(points.get(edge.high())))
                .average()
                .orElse(1);
        return everywhere(graph).push(points, List.of(), 0.25 * length, TETHER, TIDY_ROUNDS);
    }

    private void keepApart(List<Integer> vertices, List<Edge> edges) {
        for (int vertex : vertices) {
            vertices.stream().filter(other -> other < vertex).forEach(other -> gaps.add(new Gap(vertex, other, other)));
            edges.stream()
                    .filter(edge -> !edge.touches(vertex))
                    .forEach(edge -> gaps.add(new Gap(vertex, edge.low(), edge.high())));
        }
    }

    /** The narrowest gap, as the radius of a disc with its margin. */
    double room(List<Point> points) {
        double room = Double.MAX_VALUE;
        for (Gap gap : gaps) {
            Point vertex = points.get(gap.vertex());
            Point from = points.get(gap.from());
            Point to = points.get(gap.to());
            room = Math.min(
                    room,
                    vertex.distanceTo(from.toward(to, along(vertex, from, to)))
                            * (gap.from() == gap.to() ? DISC_TO_EDGE : 1));
        }
        return room;
    }

    /** Spreads a drawing that lies in the unit circle, and keeps it there. */
    List<Point> spread(List<Point> points, List<Integer> pinned) {
        List<Point> tidy = push(points, pinned, Double.MAX_VALUE, TETHER, TIDY_ROUNDS);
        if (room(tidy) >= ENOUGH_ROOM) {
            return tidy;
        }
        // Where discs would overlap, room matters more than straight lines.
        List<Point> free = push(tidy, pinned, Double.MAX_VALUE, 0, FREE_ROUNDS);
        return room(free) > 1.5 * room(tidy) ? free : tidy;
    }

    private List<Point> push(List<Point> start, List<Integer> pinned, double reach, double tether, int rounds) {
        Point[] points = start.toArray(Point[]::new);
        Set<Integer> still = new HashSet<>(pinned);
        for (int round = gaps.isEmpty() ? 0 : Math.min(rounds, WORK / gaps.size()); round > 0; round--) {
            Interrupts.check();
            Forces forces = new Forces(graph.size());
            for (Gap gap : gaps) {
                forces.add(gap, points, reach);
            }
            for (int vertex = 0; vertex < points.length; vertex++) {
                Point moved = points[vertex].plus(forces.step(
                        vertex, start.get(vertex).minus(points[vertex]).times(tether)));
                if (!still.contains(vertex) && (reach < Double.MAX_VALUE || moved.distanceTo(Point.ORIGIN) <= 1)) {
                    points[vertex] = moved;
                }
            }
        }
        return List.of(points);
    }

    /** How far along a segment its nearest point to a vertex lies, from 0 to 1. */
    private static double along(Point vertex, Point from, Point to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double length = dx * dx + dy * dy;
        return length == 0
                ? 0
                : Geometry.clamped(((vertex.x() - from.x()) * dx + (vertex.y() - from.y()) * dy) / length);
    }

    /** One round's pushes. They fall off steeply with distance, so the narrowest gaps have the say. */
    private static final class Forces {
        private final double[] x;
        private final double[] y;
        private final double[] stiffness;
        private final double[] nearest;

        Forces(int size) {
            x = new double[size];
            y = new double[size];
            stiffness = new double[size];
            nearest = new double[size];
            Arrays.fill(nearest, Double.MAX_VALUE);
        }

        void add(Gap gap, Point[] points, double reach) {
            Point vertex = points[gap.vertex()];
            Point from = points[gap.from()];
            Point to = points[gap.to()];
            double along = along(vertex, from, to);
            double dx = vertex.x() - from.x() - along * (to.x() - from.x());
            double dy = vertex.y() - from.y() - along * (to.y() - from.y());
            double distance = Math.sqrt(dx * dx + dy * dy);
            double room = Math.max(1e-20, distance * (gap.from() == gap.to() ? DISC_TO_EDGE : 1));
            double strength = room > reach ? 0 : 1 / (room * room * room * room * Math.max(1e-40, distance * distance));
            apply(gap.vertex(), dx, dy, strength, distance);
            apply(gap.from(), -dx, -dy, strength * (1 - along), distance);
            apply(gap.to(), -dx, -dy, strength * along, distance);
        }

        private void apply(int vertex, double dx, double dy, double strength, double distance) {
            x[vertex] += dx * strength;
            y[vertex] += dy * strength;
            stiffness[vertex] += strength;
            if (distance < nearest[vertex]) {
                nearest[vertex] = distance;
            }
        }

        /** Short of Newton's step, because overshooting would let rounding errors grow and spoil the symmetry. */
        Point step(int vertex, Point home) {
            if (stiffness[vertex] == 0) {
                return Point.ORIGIN;
            }
            Point step = new Point(x[vertex], y[vertex])
                    .times(0.15 / stiffness[vertex])
                    .plus(home);
            double length = step.distanceTo(Point.ORIGIN);
            return length > nearest[vertex] / 3 ? step.times(nearest[vertex] / 3 / length) : step;
        }
    }
}
