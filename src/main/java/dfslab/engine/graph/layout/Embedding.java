package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.search.Interrupts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jgrapht.alg.planar.BoyerMyrvoldPlanarityInspector;
import org.jgrapht.graph.SimpleGraph;

/** Finds the faces of a planar graph with JGraphT's planarity test. */
final class Embedding {
    private Embedding() {}

    static List<List<Integer>> polyhedralFaces(Graph graph) {
        if (graph.size() < 4 || IntStream.range(0, graph.size()).anyMatch(vertex -> graph.degree(vertex) < 3)) {
            return List.of();
        }
        return faces(graph).filter(faces -> Faces.arePolyhedral(graph, faces)).orElse(List.of());
    }

    /** The walk around each face, which passes a cut vertex more than once; nothing if the graph is not planar. */
    static Optional<List<List<Integer>>> faces(Graph graph) {
        if (graph.edges().size() > 3 * graph.size() - 6) {
            return Optional.empty();
        }
        Interrupts.check();
        SimpleGraph<Integer, Edge> copy = new SimpleGraph<>(null, null, false);
        IntStream.range(0, graph.size()).forEach(copy::addVertex);
        graph.edges().forEach(edge -> copy.addEdge(edge.low(), edge.high(), edge));
        BoyerMyrvoldPlanarityInspector<Integer, Edge> inspector = new BoyerMyrvoldPlanarityInspector<>(copy);
        if (!inspector.isPlanar()) {
            return Optional.empty();
        }
        Map<Step, Step> following = new LinkedHashMap<>();
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            List<Edge> around = List.copyOf(inspector.getEmbedding().getEdgesAround(vertex));
            for (int at = 0; at < around.size(); at++) {
                following.put(
                        new Step(around.get(at).other(vertex), vertex),
                        new Step(vertex, around.get((at + 1) % around.size()).other(vertex)));
            }
        }
        List<List<Integer>> faces = new ArrayList<>();
        for (Step first : List.copyOf(following.keySet())) {
            List<Integer> face = new ArrayList<>();
            for (Step step = following.remove(first); step != null; step = following.remove(step)) {
                face.add(step.from());
            }
            if (!face.isEmpty()) {
                faces.add(face);
            }
        }
        return Optional.of(faces);
    }

    private record Step(int from, int to) {}
}
