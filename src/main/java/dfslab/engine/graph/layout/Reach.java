package dfslab.engine.graph.layout;

import dfslab.engine.graph.Graph;
import java.util.ArrayList;
import java.util.List;

/** The vertices nearest to a start, in breadth-first order from the start itself, and the distance of each. */
record Reach(List<Integer> vertices, List<Integer> distances) {
    static Reach from(Graph graph, int start, int most) {
        List<Integer> vertices = new ArrayList<>(List.of(start));
        List<Integer> distances = new ArrayList<>(List.of(0));
        boolean[] seen = new boolean[graph.size()];
        seen[start] = true;
        for (int at = 0; at < vertices.size() && vertices.size() < most; at++) {
            int vertex = vertices.get(at);
            for (int index = 0; index < graph.degree(vertex) && vertices.size() < most; index++) {
                // Starting at different neighbours, the leaves of one hub do not all pick the same few.
                int next = graph.neighbour(vertex, (index + start) % graph.degree(vertex));
                if (!seen[next]) {
                    seen[next] = true;
                    vertices.add(next);
                    distances.add(distances.get(at) + 1);
                }
            }
        }
        return new Reach(vertices, distances);
    }
}
