package dfslab.graph;

import java.util.List;
import org.jgrapht.generate.NamedGraphGenerator;
import org.jgrapht.graph.DefaultEdge;

/** The named graphs that JGraphT generates. They are apart so that the library loads only when one is asked for. */
final class LibraryGraphs {
    private LibraryGraphs() {}

    static Graph football() {
        return copy(NamedGraphGenerator.buckyBallGraph());
    }

    static Graph herschel() {
        return copy(NamedGraphGenerator.herschelGraph());
    }

    static Graph tutte() {
        return copy(NamedGraphGenerator.tutteGraph());
    }

    static Graph petersen() {
        return copy(NamedGraphGenerator.petersenGraph());
    }

    static Graph heawood() {
        return copy(NamedGraphGenerator.heawoodGraph());
    }

    private static Graph copy(org.jgrapht.Graph<Integer, DefaultEdge> source) {
        List<Integer> vertices = source.vertexSet().stream().sorted().toList();
        List<Edge> edges = source.edgeSet().stream()
                .map(edge -> Edge.of(
                        vertices.indexOf(source.getEdgeSource(edge)), vertices.indexOf(source.getEdgeTarget(edge))))
                .toList();
        return Graph.numbered(vertices.size(), edges);
    }
}
