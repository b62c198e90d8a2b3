package dfslab.engine.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The moves that a search can make in a graph: for each vertex its successors, in the order in which they are tried. */
public final class Digraph {
    public enum Order {
        /** In the order of the vertices. */
        VERTEX,
        /** As the text lists them. */
        LISTED,
        /** Last listed first, as the linked lists of contest code have them. */
        REVERSED
    }

    private final Graph graph;
    private final int[][] successors;

    Digraph(Graph graph, Order order) {
        this.graph = graph;
        List<List<Integer>> lists = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(graph.size())
                .toList();
        Set<Link> given = new HashSet<>(graph.links());
        for (Link link : graph.links()) {
            lists.get(link.from()).add(link.to());
            // If the other end lists the edge itself, that mention gives the edge its place there.
            if (!link.oneWay() && !given.contains(link.reversed())) {
                lists.get(link.to()).add(link.from());
            }
        }
        for (List<Integer> list : lists) {
            if (order == Order.VERTEX) {
                Collections.sort(list);
            } else if (order == Order.REVERSED) {
                Collections.reverse(list);
            }
        }
        successors = lists.stream()
                .map(list -> list.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }

    public Graph graph() {
        return graph;
    }

    public int size() {
        return successors.length;
    }

    public int degree(int vertex) {
        return successors[vertex].length;
    }

    public int successor(int vertex, int turn) {
        return successors[vertex][turn];
    }

    public IntStream successors(int vertex) {
        return Arrays.stream(successors[vertex]);
    }

    /** The turn in which one vertex tries another, or -1 if no edge leads there. */
    public int turnOf(int from, int to) {
        for (int turn = 0; turn < successors[from].length; turn++) {
            if (successors[from][turn] == to) {
                return turn;
            }
        }
        return -1;
    }

    /** The vertices that can be reached from one, itself included, without entering any that is blocked. */
    public BitSet reachableFrom(int start, IntPredicate blocked) {
        BitSet reached = new BitSet();
        int[] queue = new int[size()];
        queue[0] = start;
        reached.set(start);
        for (int done = 0, queued = 1; done < queued; done++) {
            for (int next : successors[queue[done]]) {
                if (!reached.get(next) && !blocked.test(next)) {
                    reached.set(next);
                    queue[queued++] = next;
                }
            }
        }
        return reached;
    }
}
