package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A Platonic solid or the football, with its corners on the unit sphere. It stands as its Schlegel diagram shows it, with the
 * outer face turned away from the viewer.
 */
public record Solid(List<Vector> corners, List<List<Integer>> faces) {
    /** For each number of vertices, how many edges meet at each. */
    private static final Map<Integer, Integer> DEGREES = Map.of(4, 3, 6, 4, 8, 3, 12, 5, 20, 3, 60, 3);

    private static final int FOOTBALL = 60;
    private static final int ROUNDS = 250;

    /** A quick test, which all of them pass and few other graphs do. */
    public static boolean mayBe(Graph graph) {
        return IntStream.range(0, graph.size())
                .allMatch(vertex -> graph.degree(vertex) == DEGREES.getOrDefault(graph.size(), -1));
    }

    /** The solid, under any numbering of its vertices; empty for any other graph. */
    public static Optional<Solid> of(Graph graph, Layout diagram) {
        if (!mayBe(graph) || diagram.outerFace().isEmpty()) {
            return Optional.empty();
        }
        List<List<Integer>> faces = Layouts.faces(graph);
        boolean known = graph.size() == FOOTBALL
                ? faces.stream().allMatch(face -> face.size() == 5 || face.size() == 6)
                        && faces.stream()
                                        .filter(face -> face.size() == 5)
                                        .flatMap(List::stream)
                                        .collect(Collectors.toSet())
                                        .size()
                                == FOOTBALL
                : faces.stream().map(List::size).distinct().count() == 1;
        return known ? Optional.of(new Solid(cornersOf(graph, diagram), faces)) : Optional.empty();
    }

    /**
     * Moves each corner toward its neighbours, again and again, while keeping the three axes apart and equally long. What is
     * left is the graph's three smoothest eigenvectors, which have all of its symmetry.
     */
    private static List<Vector> cornersOf(Graph graph, Layout diagram) {
        double[][] axes = {
            IntStream.range(0, graph.size())
                    .mapToDouble(vertex -> diagram.outerFace().contains(vertex) ? -1 : 0)
                    .toArray(),
            diagram.points().stream().mapToDouble(Point::x).toArray(),
            diagram.points().stream().mapToDouble(Point::y).toArray()
        };
        double[] level = new double[graph.size()];
        Arrays.fill(level, 1 / Math.sqrt(graph.size()));
        for (int round = 0; round < ROUNDS; round++) {
            for (int axis = 0; axis < axes.length; axis++) {
                double[] next = smoothed(graph, axes[axis]);
                subtractShare(next, level);
                for (int earlier = 0; earlier < axis; earlier++) {
                    subtractShare(next, axes[earlier]);
                }
                double length = Math.sqrt(dot(next, next));
                Arrays.setAll(next, vertex -> next[vertex] / length);
                axes[axis] = next;
            }
        }
        return IntStream.range(0, graph.size())
                .mapToObj(vertex -> new Vector(axes[1][vertex], axes[2][vertex], axes[0][vertex]).unit())
                .toList();
    }

    private static double[] smoothed(Graph graph, double[] values) {
        double[] next = new double[values.length];
        for (Edge edge : graph.edges()) {
            double sum = values[edge.low()] + values[edge.high()];
            next[edge.low()] += sum;
            next[edge.high()] += sum;
        }
        return next;
    }

    private static void subtractShare(double[] values, double[] unit) {
        double share = dot(values, unit);
        Arrays.setAll(values, at -> values[at] - share * unit[at]);
    }

    private static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int at = 0; at < one.length; at++) {
            sum += one[at] * other[at];
        }
        return sum;
    }

    /** The direction in which a face looks. */
    public Vector normal(List<Integer> face) {
        return face.stream().map(corners::get).reduce(Vector.ZERO, Vector::plus).unit();
    }
}
