package dfslab.engine.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** What a plain depth-first search does. Its clock ticks once when it discovers a vertex, and once when it finishes one. */
public final class DepthFirstTree {
    public static final int NONE = -1;

    /** The time of what has not happened. */
    private static final int NEVER = Integer.MAX_VALUE;

    private final Graph graph;
    private final int[] parents;
    private final int[] discovered;
    private final int[] finished;
    private final List<Integer> order = new ArrayList<>();
    private int clock;
    private int active;

    /** The whole search, which tries the neighbours in rising order. */
    public static DepthFirstTree of(Graph graph, int start) {
        return new DepthFirstTree(graph, new int[] {start}, true);
    }

    /** A search that has discovered these vertices, in an order that is possible, and now has to choose the next. */
    public static DepthFirstTree following(Graph graph, int[] chosen) {
        return new DepthFirstTree(graph, chosen, false);
    }

    private DepthFirstTree(Graph graph, int[] chosen, boolean goesOn) {
        this.graph = graph;
        parents = new int[graph.size()];
        discovered = new int[graph.size()];
        finished = new int[graph.size()];
        Arrays.fill(parents, NONE);
        Arrays.fill(discovered, NEVER);
        Arrays.fill(finished, NEVER);
        int[] turns = new int[graph.size()];
        active = NONE;
        discover(chosen[0]);
        while (active != NONE) {
            if (turns[active] == graph.degree(active)) {
                finished[active] = ++clock;
                active = parents[active];
            } else if (discovered[graph.neighbour(active, turns[active])] != NEVER) {
                turns[active]++;
            } else if (order.size() < chosen.length) {
                discover(chosen[order.size()]);
            } else if (goesOn) {
                discover(graph.neighbour(active, turns[active]));
            } else {
                break;
            }
        }
    }

    private void discover(int vertex) {
        parents[vertex] = active;
        discovered[vertex] = ++clock;
        order.add(vertex);
        active = vertex;
    }

    /** The vertices in the order of their discovery. */
    public List<Integer> order() {
        return Collections.unmodifiableList(order);
    }

    /** The time at which it stopped. */
    public int clock() {
        return clock;
    }

    /** The vertex that it has to go on from; {@link #NONE} once it is done. */
    public int active() {
        return active;
    }

    public int parent(int vertex) {
        return parents[vertex];
    }

    /** Later than any clock, if that has not happened. */
    public int discovered(int vertex) {
        return discovered[vertex];
    }

    public int finished(int vertex) {
        return finished[vertex];
    }

    /** The time at which a vertex comes to look at a neighbour: when it is done with all the lower ones. */
    public int looksAt(int vertex, int neighbour) {
        return graph.neighbours(vertex)
                .filter(child -> child < neighbour && parents[child] == vertex)
                .map(this::finished)
                .max()
                .orElse(discovered[vertex]);
    }

    public boolean isTreeEdge(Edge edge) {
        return parents[edge.low()] == edge.high() || parents[edge.high()] == edge.low();
    }

    /** The vertices from the start down to one. */
    public int[] pathTo(int vertex) {
        int[] up = IntStream.iterate(vertex, at -> at != NONE, this::parent).toArray();
        return IntStream.range(0, up.length).map(at -> up[up.length - 1 - at]).toArray();
    }

    public BitSet discoveredBy(int time) {
        BitSet vertices = new BitSet();
        order.stream().takeWhile(vertex -> discovered[vertex] <= time).forEach(vertices::set);
        return vertices;
    }

    /** The vertices that it has not discovered. Once it is done, they cannot be reached. */
    public int[] rest() {
        return IntStream.range(0, graph.size())
                .filter(vertex -> discovered[vertex] == NEVER)
                .toArray();
    }
}
