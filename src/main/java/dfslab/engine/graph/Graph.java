package dfslab.engine.graph;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable graph, whose edges may be one-way or two-way. Vertices are numbered from 0, and each has a name for the user.
 *
 * <p>It has two views. {@link #edges} and {@link #neighbours} ignore direction and loops, which suits marks and layouts. A
 * {@link Digraph} has the moves that a search can make.
 */
public final class Graph {
    public static final int MAX_VERTICES = 5_000;
    public static final int MAX_EDGES = 50_000;

    private final List<String> names;
    private final List<Link> links;
    private final List<Edge> edges;
    private final int[][] neighbours;
    private final Set<Link> oneWayLinks = new HashSet<>();
    private final int hash;
    private final Map<Digraph.Order, Digraph> moves = new ConcurrentHashMap<>();

    /** A graph of two-way edges. A repeated edge counts once. */
    public Graph(List<String> names, Collection<Edge> edges) {
        this(
                edges.stream()
                        .sorted()
                        .map(edge -> new Link(edge.low(), edge.high(), false))
                        .toList(),
                names);
    }

    private Graph(List<Link> given, List<String> names) {
        this.names = List.copyOf(names);
        Set<Edge> twoWay =
                given.stream().filter(link -> !link.oneWay()).map(Link::edge).collect(Collectors.toSet());
        links = given.stream()
                .filter(link -> !link.oneWay() || !twoWay.contains(link.edge()))
                .distinct()
                .toList();
        links.stream().filter(Link::oneWay).forEach(oneWayLinks::add);
        edges = links.stream()
                .filter(link -> !link.isLoop())
                .map(Link::edge)
                .distinct()
                .sorted()
                .toList();
        int[] degrees = new int[names.size()];
        for (Edge edge : edges) {
            degrees[edge.low()]++;
            degrees[edge.high()]++;
        }
        neighbours = Arrays.stream(degrees).mapToObj(int[]::new).toArray(int[][]::new);
        int[] filled = new int[names.size()];
        for (Edge edge : edges) {
            neighbours[edge.low()][filled[edge.low()]++] = edge.high();
            neighbours[edge.high()][filled[edge.high()]++] = edge.low();
        }
        hash = 31 * this.names.hashCode() + Arrays.deepHashCode(neighbours);
    }

    /** A graph with its links in the order of a text. A two-way edge may be given from both ends, and takes the place of one-way links. */
    public static Graph of(List<String> names, List<Link> links) {
        return new Graph(links, names);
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

    public List<Link> links() {
        return links;
    }

    /** The links without the second mention of any two-way edge. */
    public List<Link> linksOnce() {
        Set<Edge> met = new HashSet<>();
        return links.stream()
                .filter(link -> link.oneWay() || met.add(link.edge()))
                .toList();
    }

    /** The pairs of different vertices that are joined in any direction, in rising order. */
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

    /** Whether any edge is one-way. */
    public boolean isDirected() {
        return !oneWayLinks.isEmpty();
    }

    /** Whether it has edges, and all of them are one-way. */
    public boolean isOneWay() {
        return isDirected() && oneWayLinks.size() == links.size();
    }

    public boolean hasOneWay(int from, int to) {
        return isDirected() && oneWayLinks.contains(new Link(from, to, true));
    }

    /** Whether a search can move from one vertex to the other. */
    public boolean leads(int from, int to) {
        return from == to
                ? moves(Digraph.Order.VERTEX).turnOf(from, to) >= 0
                : joins(from, to) && (!hasOneWay(to, from) || hasOneWay(from, to));
    }

    public Digraph moves(Digraph.Order order) {
        return moves.computeIfAbsent(order, wanted -> new Digraph(this, wanted));
    }

    /** Takes every link as one-way, or as two-way. An edge that is given from both ends becomes two one-way edges. */
    public Graph withDirection(boolean oneWay) {
        return of(
                names,
                links.stream()
                        .map(link -> new Link(link.from(), link.to(), oneWay))
                        .toList());
    }

    public Graph renamed(List<String> others) {
        return of(others, links);
    }

    public Graph without(Collection<Edge> removed) {
        Set<Edge> gone = Set.copyOf(removed);
        return gone.isEmpty()
                ? this
                : of(
                        names,
                        links.stream()
                                .filter(link -> !gone.contains(link.edge()))
                                .toList());
    }

    /** This graph with its links in a fixed order, so that two ways to write one graph give equal results. */
    public Graph sorted() {
        return of(
                names,
                links.stream()
                        .map(link -> link.oneWay() || link.from() <= link.to() ? link : link.reversed())
                        .sorted(Comparator.comparingInt(Link::from).thenComparingInt(Link::to))
                        .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Graph graph
                && hash == graph.hash
                && names.equals(graph.names)
                && links.equals(graph.links);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "Graph" + names + links;
    }
}
