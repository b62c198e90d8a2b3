package dfslab.engine.graph.count;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import java.math.BigInteger;
import java.util.Collection;

/** The textbook DFS, which shares nothing with the counters. */
final class PlainSearch {
    private final Graph graph;
    private final boolean[] visited;

    private PlainSearch(Graph graph) {
        this.graph = graph;
        visited = new boolean[graph.size()];
    }

    static BigInteger hamiltonianCycles(Graph graph, Collection<Edge> forced) {
        return graph.size() < 3
                ? BigInteger.ZERO
                : BigInteger.valueOf(new PlainSearch(graph).routes(0, 1, forced, 0) / 2);
    }

    static BigInteger paths(Graph graph, int from, int[] exits) {
        return BigInteger.valueOf(new PlainSearch(graph).paths(from, exits));
    }

    private long routes(int at, int length, Collection<Edge> forced, int forcedTaken) {
        long routes = 0;
        visited[at] = true;
        for (int next : graph.neighbours(at).toArray()) {
            int taken = forcedTaken + (forced.contains(Edge.of(at, next)) ? 1 : 0);
            if (!visited[next]) {
                routes += routes(next, length + 1, forced, taken);
            } else if (next == 0 && length == graph.size() && taken == forced.size()) {
                routes++;
            }
        }
        visited[at] = false;
        return routes;
    }

    private long paths(int at, int[] exits) {
        long paths = exits[at];
        visited[at] = true;
        for (int next : graph.neighbours(at).toArray()) {
            if (!visited[next]) {
                paths += paths(next, exits);
            }
        }
        visited[at] = false;
        return paths;
    }
}
