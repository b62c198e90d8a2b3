package dfslab.problems.graph;

import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.NamedGraphs;
import dfslab.engine.graph.layout.Layouts;
import dfslab.engine.marks.Marks;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Size;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A graph, and where it came from.
 *
 * @param name the built-in graph's name; empty for the user's own
 */
public record Network(Graph graph, Optional<String> name) {
    public static final Network DODECAHEDRON = named(NamedGraphs.DODECAHEDRON);

    public static Network named(String name) {
        return new Network(NamedGraphs.parse(name), Optional.of(NamedGraphs.canonical(name)));
    }

    public static Network of(Graph graph) {
        // The contest's input lists each edge at both ends, in the order of the vertices.
        boolean same = graph.size() == DODECAHEDRON.graph.size()
                && graph.sorted().equals(DODECAHEDRON.graph)
                && IntStream.range(0, graph.size())
                        .allMatch(vertex -> Arrays.equals(
                                graph.moves(Digraph.Order.LISTED)
                                        .successors(vertex)
                                        .toArray(),
                                graph.neighbours(vertex).toArray()));
        return same ? DODECAHEDRON : new Network(graph, Optional.empty());
    }

    /** Refuses a mark that is on no edge of this graph. */
    public void check(Marks marks) {
        for (List<Edge> edges : List.of(marks.seen(), marks.unseen())) {
            for (Edge edge : edges) {
                if (!graph.joins(edge.low(), edge.high())) {
                    throw new BadInput("graph.no-edge", Marks.label(edge, new VertexNames(graph)));
                }
            }
        }
    }

    /** The board whose cells are the vertices, if there is one. */
    Optional<Size> board() {
        return name.flatMap(NamedGraphs::board);
    }

    /** The faces that could lie outside; none unless the graph is drawn as a Schlegel diagram. This may take long. */
    public List<List<Integer>> faces() {
        return board().isPresent() ? List.of() : Layouts.faces(graph);
    }
}
