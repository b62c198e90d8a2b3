package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Interrupts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;

/** Faces, each as the list of the vertices around it. */
final class Faces {
    /** Larger faces first, then by their vertices. */
    static final Comparator<List<Integer>> ORDER = (one, other) -> one.size() == other.size()
            ? IntStream.range(0, one.size())
                    .map(at -> one.get(at) - other.get(at))
                    .filter(difference -> difference != 0)
                    .findFirst()
                    .orElse(0)
            : other.size() - one.size();

    private Faces() {}

    /** From the lowest vertex toward the lower of its two neighbours. */
    static List<Integer> normalised(List<Integer> face) {
        List<Integer> turned = new ArrayList<>(face);
        Collections.rotate(turned, -face.indexOf(Collections.min(face)));
        if (turned.get(1) > turned.get(turned.size() - 1)) {
            Collections.reverse(turned.subList(1, turned.size()));
        }
        return List.copyOf(turned);
    }

    static boolean isSimple(List<Integer> face) {
        return new HashSet<>(face).size() == face.size();
    }

    static Edge side(List<Integer> face, int index) {
        return Edge.of(face.get(index), face.get((index + 1) % face.size()));
    }

    /** A plane graph is 3-connected just if its faces are cycles that meet in at most one vertex or one edge. */
    static boolean arePolyhedral(Graph graph, List<List<Integer>> faces) {
        boolean connected = graph.size() - graph.edges().size() + faces.size() == 2;
        if (!connected
                || IntStream.range(0, graph.size()).anyMatch(vertex -> graph.degree(vertex) < 3)
                || !faces.stream().allMatch(Faces::isSimple)) {
            return false;
        }
        int[][] facesAt = byVertex(graph, faces);
        int[] shared = new int[faces.size()];
        for (int face = 0; face < faces.size(); face++) {
            Interrupts.check();
            Arrays.fill(shared, 0);
            int neighbours = 0;
            for (int vertex : faces.get(face)) {
                for (int other : facesAt[vertex]) {
                    if (other != face && ++shared[other] > 2) {
                        return false;
                    }
                    neighbours += shared[other] == 2 ? 1 : 0;
                }
            }
            // Each side has a face across it. Any further face with two shared vertices touches without a side.
            if (neighbours != faces.get(face).size()) {
                return false;
            }
        }
        return true;
    }

    /** The indexes of the faces at each vertex. */
    static int[][] byVertex(Graph graph, List<List<Integer>> faces) {
        int[][] facesAt = IntStream.range(0, graph.size())
                .mapToObj(vertex -> new int[graph.degree(vertex)])
                .toArray(int[][]::new);
        int[] filled = new int[graph.size()];
        for (int face = 0; face < faces.size(); face++) {
            for (int vertex : faces.get(face)) {
                facesAt[vertex][filled[vertex]++] = face;
            }
        }
        return facesAt;
    }

    static double area(List<Integer> face, List<Point> points) {
        double twice = 0;
        for (int at = 2; at < face.size(); at++) {
            twice += Geometry.turn(points.get(face.get(0)), points.get(face.get(at - 1)), points.get(face.get(at)));
        }
        return Math.abs(twice) / 2;
    }
}
