package dfslab.engine.graph;

import dfslab.engine.search.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What a plain depth-first search does. Its clock ticks once when it discovers a vertex, and once when it finishes one. */
public final class DepthFirstTree {
    public static final int NONE = -1;

    /** The time of what has not happened. */
    private static final int NEVER = Integer.MAX_VALUE;

    public enum EdgeClass {
        TREE,
        BACK,
        FORWARD,
        CROSS
    }

    /**
     * An edge, as the search first meets it.
     *
     * @param turn its place among the successors of {@code from}
     * @param time what the clock showed at that moment
     */
    public record Meeting(int from, int to, int turn, EdgeClass edgeClass, int time) {}

    /**
     * What is searched.
     *
     * @param barred edges that the search may not take
     * @param forest whether it goes on from each unvisited vertex after the start's tree
     */
    public record Rules(Digraph moves, Set<Edge> barred, int start, boolean forest) {
        public boolean isBarred(int from, int to) {
            return !barred.isEmpty() && barred.contains(Edge.of(from, to));
        }
    }

    private final Rules rules;
    private final int[] parents;
    private final int[] discovered;
    private final int[] finished;
    private final int[] turns;
    private final List<Integer> order = new ArrayList<>();
    private final List<Meeting> meetings = new ArrayList<>();
    private int clock;
    private int active = NONE;

    private DepthFirstTree(Rules rules) {
        this.rules = rules;
        int size = rules.moves().size();
        parents = new int[size];
        discovered = new int[size];
        finished = new int[size];
        turns = new int[size];
        Arrays.fill(parents, NONE);
        Arrays.fill(discovered, NEVER);
        Arrays.fill(finished, NEVER);
    }

    /** The whole search. */
    public static DepthFirstTree of(Rules rules) {
        DepthFirstTree tree = new DepthFirstTree(rules);
        tree.explore(rules.start());
        for (int root = 0; rules.forest() && root < rules.moves().size(); root++) {
            if (!tree.isDiscovered(root)) {
                tree.explore(root);
            }
        }
        return tree;
    }

    /** A search that discovers the given vertices in their order. It stops at the first that no depth-first search could take next. */
    public static DepthFirstTree following(Rules rules, int[] chosen) {
        DepthFirstTree tree = new DepthFirstTree(rules);
        for (int at = 0; at < chosen.length && tree.mayTake(chosen[at]); at++) {
            tree.discover(chosen[at]);
        }
        return tree;
    }

    private void explore(int root) {
        discover(root);
        while (active != NONE) {
            discover(usualChoice());
        }
    }

    /** Whether some depth-first search could discover a vertex next. */
    public boolean mayTake(int vertex) {
        return !isDiscovered(vertex)
                && (active == NONE
                        ? order.isEmpty() || rules.forest()
                        : rules.moves().graph().leads(active, vertex) && !rules.isBarred(active, vertex));
    }

    /** The first unvisited successor of the {@link #active} vertex. */
    public int usualChoice() {
        return rules.moves().successor(active, turns[active]);
    }

    /** Discovers a vertex, and then goes on until there is a choice to make again. */
    private void discover(int vertex) {
        if (active != NONE) {
            meetings.add(new Meeting(active, vertex, turns[active], EdgeClass.TREE, clock));
        }
        parents[vertex] = active;
        discovered[vertex] = ++clock;
        order.add(vertex);
        active = vertex;
        while (active != NONE) {
            if (turns[active] == rules.moves().degree(active)) {
                finished[active] = ++clock;
                active = parents[active];
            } else if (rules.isBarred(active, usualChoice())) {
                turns[active]++;
            } else if (isDiscovered(usualChoice())) {
                classify(active, usualChoice());
                turns[active]++;
            } else {
                return;
            }
        }
    }

    /** Notes an edge to a discovered vertex, unless the search has met that edge before. */
    private void classify(int from, int to) {
        boolean twoWay = from != to && !rules.moves().graph().hasOneWay(from, to);
        if (parents[to] == from || (twoWay && (parents[from] == to || finished[to] != NEVER))) {
            return;
        }
        EdgeClass edgeClass = finished[to] == NEVER
                ? EdgeClass.BACK
                : discovered[from] < discovered[to] ? EdgeClass.FORWARD : EdgeClass.CROSS;
        meetings.add(new Meeting(from, to, turns[from], edgeClass, clock));
    }

    public boolean isDiscovered(int vertex) {
        return discovered[vertex] != NEVER;
    }

    /** The vertices in the order of their discovery. */
    public List<Integer> order() {
        return Collections.unmodifiableList(order);
    }

    public Path orderAsPath() {
        return Path.of(order);
    }

    /** The edges in the order in which they were first met. */
    public List<Meeting> meetings() {
        return Collections.unmodifiableList(meetings);
    }

    /** The time at which the search stopped. */
    public int clock() {
        return clock;
    }

    /** The vertex that the search has to go on from; {@link #NONE} once a tree is finished. */
    public int active() {
        return active;
    }

    /** Whether there is nothing left to discover. */
    public boolean isComplete() {
        return active == NONE && (!rules.forest() || order.size() == parents.length);
    }

    public int parent(int vertex) {
        return parents[vertex];
    }

    /** The time of discovery, which is later than any clock if that has not happened. */
    public int discovered(int vertex) {
        return discovered[vertex];
    }

    public int finished(int vertex) {
        return finished[vertex];
    }

    /** The vertices from the root of its tree down to one. */
    public Path pathTo(int vertex) {
        int[] up = IntStream.iterate(vertex, at -> at != NONE, this::parent).toArray();
        return Path.of(
                IntStream.range(0, up.length).map(at -> up[up.length - 1 - at]).toArray());
    }

    /** The vertices that are finished by a time, the last one first. Without a cycle, that is a topological order. */
    public Path lastFinishedFirst(int time) {
        return Path.of(order.stream()
                .filter(vertex -> finished[vertex] <= time)
                .sorted(Comparator.comparingInt(vertex -> -finished[vertex]))
                .mapToInt(Integer::intValue)
                .toArray());
    }

    /** The cycle that a back edge closes, with its first vertex again at the end. */
    public Path cycleOf(Meeting back) {
        return Path.of(pathTo(back.from()).stream()
                        .dropWhile(vertex -> vertex != back.to())
                        .toArray())
                .plus(back.to());
    }

    public BitSet discoveredBy(int time) {
        BitSet vertices = new BitSet();
        order.stream().takeWhile(vertex -> discovered[vertex] <= time).forEach(vertices::set);
        return vertices;
    }

    /** The vertices that are not discovered. Once the search is complete, they cannot be reached. */
    public int[] rest() {
        return IntStream.range(0, parents.length)
                .filter(vertex -> !isDiscovered(vertex))
                .toArray();
    }
}
