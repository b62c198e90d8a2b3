package dfslab.engine.graph.layout;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Lays a graph out from the top down, if it is a tree or a one-way graph without a cycle. Every arrow then points downward. */
final class Layers {
    /** With more layers, or more vertices in one, the names could not be read. */
    private static final int MOST = 24;

    private static final double WIDEST_GAP = 0.34;
    private static final int SWEEPS = 8;
    private static final int MOST_EDGES_SWAPPED = 60;
    private static final int MOST_CROSSINGS = 10_000;

    private final Graph graph;
    private final DepthFirstTree forest;
    private final int[] layerOf;

    /** From the left, in gaps between neighbours. */
    private final double[] columnOf;

    private Layers(Graph graph, DepthFirstTree forest) {
        this.graph = graph;
        this.forest = forest;
        layerOf = new int[graph.size()];
        columnOf = new double[graph.size()];
    }

    /** Places in the unit square; empty for any other graph, and for one that is too deep or too wide. */
    static Optional<List<Point>> of(Graph graph) {
        if (graph.size() < 2
                || graph.size() > MOST * MOST
                || graph.edges().isEmpty()
                || graph.isDirected() != graph.isOneWay()) {
            return Optional.empty();
        }
        Graph withoutLoops = Graph.of(
                graph.names(),
                graph.links().stream().filter(link -> !link.isLoop()).toList());
        DepthFirstTree forest = DepthFirstTree.of(
                new DepthFirstTree.Rules(withoutLoops.moves(Digraph.Order.VERTEX), Set.of(), 0, true));
        boolean hasCycle =
                forest.meetings().stream().anyMatch(edge -> edge.edgeClass() == DepthFirstTree.EdgeClass.BACK);
        return hasCycle ? Optional.empty() : new Layers(graph, forest).places();
    }

    private Optional<List<Point>> places() {
        // A parent finishes after its children, so this order has every vertex after all that lie above it.
        int[] downward = forest.lastFinishedFirst(forest.clock()).stream().toArray();
        IntStream.of(downward)
                .forEach(vertex -> layerOf[vertex] =
                        above(vertex).map(other -> layerOf[other] + 1).max().orElse(0));
        if (vertices().allMatch(vertex -> above(vertex).count() <= 1)) {
            int column = 0;
            for (int root : vertices().filter(vertex -> layerOf[vertex] == 0).toArray()) {
                column = placeSubtree(root, column);
            }
        } else {
            // A source stands just above its nearest successor, so that its edges are short.
            vertices()
                    .filter(vertex -> layerOf[vertex] == 0)
                    .forEach(vertex -> layerOf[vertex] =
                            below(vertex).map(other -> layerOf[other] - 1).min().orElse(0));
            placeByNeighbours();
        }
        int lastLayer = Arrays.stream(layerOf).max().orElseThrow();
        double left = Arrays.stream(columnOf).min().orElseThrow();
        double width = Arrays.stream(columnOf).max().orElseThrow() - left;
        Point gap = new Point(Math.min(WIDEST_GAP, 1 / (width + 0.5)), Math.min(WIDEST_GAP, 0.94 / lastLayer));
        return lastLayer >= MOST || width >= MOST
                ? Optional.empty()
                : Optional.of(vertices()
                        .mapToObj(vertex -> new Point(
                                0.5 + (columnOf[vertex] - left - width / 2) * gap.x(),
                                0.5 + (layerOf[vertex] - lastLayer / 2.0) * gap.y()))
                        .toList());
    }

    private IntStream vertices() {
        return IntStream.range(0, graph.size());
    }

    private boolean isAbove(int one, int other) {
        return graph.isDirected() ? graph.leads(one, other) : forest.parent(other) == one;
    }

    private IntStream above(int vertex) {
        return graph.neighbours(vertex).filter(other -> isAbove(other, vertex));
    }

    private IntStream below(int vertex) {
        return graph.neighbours(vertex).filter(other -> isAbove(vertex, other));
    }

    /** Gives each leaf the next free column, and puts a parent midway over its children. Returns the column that is free afterwards. */
    private int placeSubtree(int vertex, int firstFree) {
        int[] children = below(vertex).toArray();
        int free = firstFree;
        for (int child : children) {
            free = placeSubtree(child, free);
        }
        columnOf[vertex] =
                children.length == 0 ? free++ : (columnOf[children[0]] + columnOf[children[children.length - 1]]) / 2;
        return free;
    }

    /** Sorts each layer by the mean column of each vertex's neighbours, down and up in turn, and keeps the order with the fewest crossings. */
    private void placeByNeighbours() {
        List<List<Integer>> layers = IntStream.rangeClosed(
                        0, Arrays.stream(layerOf).max().orElseThrow())
                .<List<Integer>>mapToObj(layer -> new ArrayList<>(forest.order().stream()
                        .filter(vertex -> layerOf[vertex] == layer)
                        .toList()))
                .toList();
        layers.forEach(this::spread);
        double[] best = columnOf.clone();
        int fewest = crossings(MOST_CROSSINGS);
        for (int sweep = 0; sweep < SWEEPS && fewest > 0; sweep++) {
            boolean goesDown = sweep % 2 == 0;
            for (int at = 0; at < layers.size(); at++) {
                List<Integer> layer = layers.get(goesDown ? at : layers.size() - 1 - at);
                layer.sort(Comparator.comparingDouble(vertex -> (goesDown ? above(vertex) : below(vertex))
                        .mapToDouble(other -> columnOf[other])
                        .average()
                        .orElse(columnOf[vertex])));
                spread(layer);
            }
            int crossings = crossings(fewest);
            if (crossings < fewest) {
                fewest = crossings;
                best = columnOf.clone();
            }
        }
        System.arraycopy(best, 0, columnOf, 0, best.length);
        if (graph.edges().size() <= MOST_EDGES_SWAPPED) {
            swapWhileThatHelps(layers, fewest);
        }
    }

    /** Sorting misses the crossings of edges that pass a layer, so pairs of one layer change places for as long as that removes any. */
    private void swapWhileThatHelps(List<List<Integer>> layers, int crossings) {
        for (List<Integer> layer : layers) {
            for (int one : layer) {
                for (int other : layer) {
                    if (one < other && crossings > 0) {
                        swap(one, other);
                        int now = crossings(crossings);
                        if (now < crossings) {
                            swapWhileThatHelps(layers, now);
                            return;
                        }
                        swap(one, other);
                    }
                }
            }
        }
    }

    private void swap(int one, int other) {
        double column = columnOf[one];
        columnOf[one] = columnOf[other];
        columnOf[other] = column;
    }

    private void spread(List<Integer> layer) {
        IntStream.range(0, layer.size()).forEach(at -> columnOf[layer.get(at)] = at - (layer.size() - 1) / 2.0);
    }

    private int crossings(int enough) {
        return Geometry.crossings(
                graph,
                vertices()
                        .mapToObj(vertex -> new Point(columnOf[vertex], layerOf[vertex]))
                        .toList(),
                enough);
    }
}
