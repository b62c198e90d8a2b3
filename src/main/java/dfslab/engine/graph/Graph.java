package dfslab.engine.graph;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable simple graph. Vertices are numbered from 0 in search order, and each has a name for the user. */
public final class Graph {
    public static final int MAX_VERTICES = 5_000;
    public static final int MAX_EDGES = 50_000;

    private final List<String> names;
    private final List<Edge> edges;
    private final int[][] neighbours;
    private final int hash;

    /** @param edges no loops; a repeated edge counts once */
    public Graph(List<String> names, Collection<Edge> edges) {
        this.names = List.copyOf(names);
        this.edges = edges.stream().distinct().sorted().toList();
        int[] degrees = new int[names.size()];
        for (Edge edge : this.edges) {
            degrees[edge.low()]++;
            degrees[edge.high()]++;
        }
        neighbours = Arrays.stream(degrees).mapToObj(int[]::new).toArray(int[][]::new);
        int[] filled = new int[names.size()];
        for (Edge edge : this.edges) {
            neighbours[edge.low()][filled[edge.low()]++] = edge.high();
            neighbours[edge.high()][filled[edge.high()]++] = edge.low();
        }
        hash = 31 * this.names.hashCode() + Arrays.deepHashCode(neighbours);
    }

    /** A graph whose vertices are named 1, 2, 3 and so on. */
    public static Graph numbered(int size, Collection<Edge> edges) {
        return new Graph(
                IntStream.rangeClosed(1, size).mapToObj(Integer::toString).toList(), edges);
    }

    public int size() {
        return names.size();
    }

    public List<String> names() {
        return names;
    }

    /** The edges in rising order. */
    public List<Edge> edges() {
        return edges;
    }

    public int degree(int vertex) {
        return neighbours[vertex].length;
    }

    /** A vertex's neighbours are in rising order. */
    public int neighbour(int vertex, int index) {
        return neighbours[vertex][index];
    }

    public IntStream neighbours(int vertex) {
        return Arrays.stream(neighbours[vertex]);
    }

    public boolean joins(int one, int other) {
        return Arrays.binarySearch(neighbours[one], other) >= 0;
    }

    public Graph without(Collection<Edge> removed) {
        Set<Edge> gone = Set.copyOf(removed);
        return gone.isEmpty()
                ? this
                : new Graph(
                        names,
                        edges.stream().filter(edge -> !gone.contains(edge)).toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Graph graph
                && hash == graph.hash
                && names.equals(graph.names)
                && edges.equals(graph.edges);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "Graph" + names + edges;
    }
}
