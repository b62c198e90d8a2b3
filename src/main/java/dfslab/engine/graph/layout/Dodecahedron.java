package dfslab.engine.graph.layout;

import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A dodecahedron seen through one face, as four rings of five vertices from the outside in. */
final class Dodecahedron {
    private static final int SIDES = 5;
    private static final double[] RADII = {1, 0.69, 0.54, 0.27};

    private final int[][] rings;

    private Dodecahedron(int[][] rings) {
        this.rings = rings;
    }

    /** Looks through the first face at the first vertex. */
    static Optional<Dodecahedron> recognise(Graph graph) {
        if (!isCubicOfTwenty(graph)) {
            return Optional.empty();
        }
        int second = graph.neighbour(0, 0);
        int third = otherThan(graph, second, 0, 0);
        for (int at = 0; at < 3; at++) {
            int fourth = graph.neighbour(third, at);
            int fifth = common(graph, fourth, 0);
            if (fourth != second && fifth >= 0) {
                return around(graph, List.of(0, second, third, fourth, fifth));
            }
        }
        return Optional.empty();
    }

    /** Twenty different vertices that are joined as the rings demand account for all thirty edges. */
    static Optional<Dodecahedron> around(Graph graph, List<Integer> face) {
        if (!isCubicOfTwenty(graph) || face.size() != SIDES) {
            return Optional.empty();
        }
        int[][] rings = new int[RADII.length][SIDES];
        for (int at = 0; at < SIDES; at++) {
            rings[0][at] = face.get(at);
            rings[1][at] = otherThan(graph, face.get(at), face.get(next(at)), face.get((at + SIDES - 1) % SIDES));
        }
        BitSet seen = new BitSet();
        for (int at = 0; at < SIDES; at++) {
            rings[2][at] = common(graph, rings[1][at], rings[1][next(at)]);
            if (rings[2][at] < 0) {
                return Optional.empty();
            }
            rings[3][at] = otherThan(graph, rings[2][at], rings[1][at], rings[1][next(at)]);
        }
        for (int at = 0; at < SIDES; at++) {
            if (!graph.joins(rings[0][at], rings[0][next(at)]) || !graph.joins(rings[3][at], rings[3][next(at)])) {
                return Optional.empty();
            }
            for (int[] ring : rings) {
                seen.set(ring[at]);
            }
        }
        return seen.cardinality() == graph.size() ? Optional.of(new Dodecahedron(rings)) : Optional.empty();
    }

    Layout layout() {
        Point[] points = new Point[RADII.length * SIDES];
        for (int ring = 0; ring < RADII.length; ring++) {
            for (int at = 0; at < SIDES; at++) {
                points[rings[ring][at]] = Point.onCircle(RADII[ring], ring < 2 ? at : at + 0.5, SIDES);
            }
        }
        return new Layout(Geometry.fitted(List.of(points)), ring(0));
    }

    List<List<Integer>> faces() {
        List<List<Integer>> faces = new ArrayList<>(List.of(ring(0), ring(3)));
        for (int at = 0; at < SIDES; at++) {
            int next = next(at);
            faces.add(List.of(rings[0][at], rings[0][next], rings[1][next], rings[2][at], rings[1][at]));
            faces.add(List.of(rings[3][at], rings[3][next], rings[2][next], rings[1][next], rings[2][at]));
        }
        return faces;
    }

    private List<Integer> ring(int index) {
        return Arrays.stream(rings[index]).boxed().toList();
    }

    private static int next(int at) {
        return (at + 1) % SIDES;
    }

    private static boolean isCubicOfTwenty(Graph graph) {
        boolean cubic = graph.size() == RADII.length * SIDES;
        for (int vertex = 0; cubic && vertex < graph.size(); vertex++) {
            cubic = graph.degree(vertex) == 3;
        }
        return cubic;
    }

    private static int otherThan(Graph graph, int vertex, int one, int other) {
        int at = 0;
        while (graph.neighbour(vertex, at) == one || graph.neighbour(vertex, at) == other) {
            at++;
        }
        return graph.neighbour(vertex, at);
    }

    /** A neighbour of both, or -1. */
    private static int common(Graph graph, int one, int other) {
        for (int at = 0; at < 3; at++) {
            if (graph.joins(graph.neighbour(one, at), other)) {
                return graph.neighbour(one, at);
            }
        }
        return -1;
    }
}
