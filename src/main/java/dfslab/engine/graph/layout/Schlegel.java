package dfslab.engine.graph.layout;

import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A polyhedron seen through one of its faces. Every step treats like vertices alike, so symmetry is kept. */
final class Schlegel {
    private static final int ROUNDS = 30;
    private static final int SHALLOW = 10;
    private static final int MOST_VERTICES_TO_COMPARE = 120;
    private static final int FACES_TO_COMPARE = 4;

    private Schlegel() {}

    /** Tries one face of each kind, and keeps the roomiest diagram, with a bonus for symmetry. */
    static Layout best(Graph graph, List<List<Integer>> faces) {
        if (graph.size() > MOST_VERTICES_TO_COMPARE) {
            return around(graph, faces, faces.get(0));
        }
        int[][] facesAt = Faces.byVertex(graph, faces);
        Map<List<Integer>, List<Integer>> kinds = new LinkedHashMap<>();
        for (List<Integer> face : faces) {
            kinds.putIfAbsent(
                    face.stream()
                            .flatMapToInt(vertex -> Arrays.stream(facesAt[vertex]))
                            .mapToObj(other -> faces.get(other).size())
                            .sorted()
                            .toList(),
                    face);
        }
        Spacing spacing = Spacing.inFaces(graph, faces);
        return kinds.values().stream()
                .limit(FACES_TO_COMPARE)
                .map(face -> around(graph, faces, face))
                .max(Comparator.comparingDouble(layout -> spacing.room(layout.points()) * (isRound(layout) ? 1.3 : 1)))
                .orElseThrow();
    }

    /** Whether the diagram is balanced about the middle of its rim, as one that can be turned onto itself is. */
    private static boolean isRound(Layout layout) {
        Point rim =
                centroid(layout.outerFace().stream().map(layout.points()::get).toList());
        return rim.distanceTo(centroid(layout.points())) < 1e-4;
    }

    private static Point centroid(List<Point> points) {
        return points.stream().reduce(Point.ORIGIN, Point::plus).times(1.0 / points.size());
    }

    static Layout around(Graph graph, List<List<Integer>> faces, List<Integer> rim) {
        List<List<Integer>> inner = new ArrayList<>(faces);
        inner.remove(Faces.normalised(rim));
        List<Point> points = Spacing.inFaces(graph, inner).spread(evened(graph, inner, rim), rim);
        // A square looks steadier on its side than on its corner.
        double turn = rim.size() == 4 ? -Math.PI / 4 : 0;
        return new Layout(
                Geometry.fitted(points.stream()
                        .map(point -> point.turned(Point.ORIGIN, turn))
                        .toList()),
                rim);
    }

    /** Each ring of a long tube would shrink the next by a fixed factor, unless the rings are slack. */
    private static double[] firstStiffness(Graph graph, List<Integer> rim) {
        int[] depth = new int[graph.size()];
        Arrays.fill(depth, -1);
        rim.forEach(vertex -> depth[vertex] = 0);
        for (Deque<Integer> waiting = new ArrayDeque<>(rim); !waiting.isEmpty(); ) {
            int vertex = waiting.remove();
            graph.neighbours(vertex).filter(next -> depth[next] < 0).forEach(next -> {
                depth[next] = depth[vertex] + 1;
                waiting.add(next);
            });
        }
        double slack = Math.min(
                1,
                Math.pow(
                        (double) SHALLOW
                                / Math.max(1, Arrays.stream(depth).max().orElse(1)),
                        2));
        return graph.edges().stream()
                .mapToDouble(edge -> depth[edge.low()] == depth[edge.high()] ? slack : 1)
                .toArray();
    }

    /** Equal springs crowd the middle. So the sides of large faces are stiffened, round by round. */
    static List<Point> evened(Graph graph, List<List<Integer>> inner, List<Integer> rim) {
        int[][] sides = inner.stream()
                .map(face -> IntStream.range(0, face.size())
                        .map(at -> Collections.binarySearch(graph.edges(), Faces.side(face, at)))
                        .toArray())
                .toArray(int[][]::new);
        Springs springs = new Springs(graph, rim);
        double[] stiffness = firstStiffness(graph, rim);
        List<Point> best = List.of();
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            List<Point> points = springs.balance(stiffness);
            double[] room = new double[stiffness.length];
            double score = 0;
            for (int face = 0; face < sides.length; face++) {
                double share = Faces.area(inner.get(face), points) / sides[face].length * stiffness.length + 1e-30;
                score += Math.log(share);
                for (int side : sides[face]) {
                    room[side] += share;
                }
            }
            if (score > bestScore) {
                bestScore = score;
                best = points;
            }
            Arrays.setAll(
                    stiffness,
                    edge -> stiffness[edge] * Math.pow(Math.max(0.01, Math.min(100, room[edge] / Math.PI)), 0.3));
        }
        return best;
    }
}
