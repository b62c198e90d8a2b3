package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a connected planar graph without crossings, by propping its faces open until it is polyhedral. */
final class PlaneDrawing {
    private final List<Edge> edges;
    private final List<List<Integer>> triangles = new ArrayList<>();
    private int size;

    private PlaneDrawing(Graph graph) {
        edges = new ArrayList<>(graph.edges());
        size = graph.size();
    }

    static List<Point> of(Graph graph, List<List<Integer>> faces) {
        List<List<Integer>> sorted = faces.stream().sorted(Faces.ORDER).toList();
        PlaneDrawing propped = new PlaneDrawing(graph);
        List<Integer> rim = propped.asCycle(sorted.get(0));
        sorted.stream().skip(1).forEach(face -> propped.addHub(propped.asCycle(face)));
        List<Point> points = Schlegel.evened(Graph.numbered(propped.size, propped.edges), propped.triangles, rim)
                .subList(0, graph.size());
        List<Integer> pinned = sorted.get(0).stream()
                .filter(vertex -> rim.contains(vertex) || graph.degree(vertex) == 1)
                .toList();
        return Spacing.inFaces(graph, faces).spread(points, pinned);
    }

    /** A face that passes a vertex twice is lined with a ring of new vertices, one for each side. */
    private List<Integer> asCycle(List<Integer> face) {
        if (Faces.isSimple(face)) {
            return face;
        }
        List<Integer> ring = IntStream.range(size, size + face.size()).boxed().toList();
        size += ring.size();
        for (int at = 0; at < face.size(); at++) {
            int next = (at + 1) % face.size();
            addTriangle(face.get(at), face.get(next), ring.get(at));
            addTriangle(face.get(next), ring.get(next), ring.get(at));
        }
        return ring;
    }

    private void addHub(List<Integer> cycle) {
        for (int at = 0; at < cycle.size(); at++) {
            addTriangle(cycle.get(at), cycle.get((at + 1) % cycle.size()), size);
        }
        size++;
    }

    private void addTriangle(int a, int b, int c) {
        triangles.add(List.of(a, b, c));
        edges.addAll(List.of(Edge.of(a, b), Edge.of(b, c), Edge.of(c, a)));
    }
}
