package dfslab.engine.graph;

import dfslab.engine.search.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Two vertices, or two dots of the lock, in no order. They are numbered from 0. */
public record Edge(int low, int high) implements Comparable<Edge> {
    public Edge {
        if (low > high) {
            throw new IllegalArgumentException("Ends out of order: " + low + ", " + high);
        }
    }

    public static Edge of(int one, int other) {
        return new Edge(Math.min(one, other), Math.max(one, other));
    }

    /** The edges between the places of a path. */
    public static List<Edge> along(Path path) {
        return IntStream.range(1, path.length())
                .mapToObj(at -> of(path.get(at - 1), path.get(at)))
                .toList();
    }

    public boolean touches(int vertex) {
        return low == vertex || high == vertex;
    }

    public int other(int vertex) {
        return low + high - vertex;
    }

    @Override
    public int compareTo(Edge other) {
        return low == other.low ? Integer.compare(high, other.high) : Integer.compare(low, other.low);
    }
}
