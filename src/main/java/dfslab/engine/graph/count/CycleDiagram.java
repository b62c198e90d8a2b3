package dfslab.engine.graph.count;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.search.Progress;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A set of cycles as a decision diagram: the frontier count's layers, with the arcs between them. Each way from the first
 * state to a closing arc is one cycle, so one pass counts those that take any given edges. It belongs to one thread.
 */
public final class CycleDiagram {
    /** Above this estimate of its states, a diagram fits in no budget, and finding that out would take long. */
    private static final double MOST_WORK = 1e10;

    private static final CycleDiagram EMPTY = new CycleDiagram(Map.of(), vertex -> vertex, List.of(), new int[0]);

    /** The layer that decides an edge, and the edge's bit in the links of its arcs. */
    private record Decision(int layer, int link) {}

    private final Map<Edge, Decision> decisions;
    private final IntUnaryOperator renumbering;
    private final List<Arcs> layers;
    /** For each layer, the links that an arc must take. */
    private final int[] required;

    private @Nullable BigInteger size;

    private CycleDiagram(
            Map<Edge, Decision> decisions, IntUnaryOperator renumbering, List<Arcs> layers, int[] required) {
        this.decisions = decisions;
        this.renumbering = renumbering;
        this.layers = layers;
        this.required = required;
    }

    /** The cycles that {@link FrontierCounter#hamiltonianCycles} counts; empty if their diagram does not fit. */
    public static Optional<CycleDiagram> ofHamiltonianCycles(Graph graph, Set<Edge> forced, Progress progress) {
        return of(CycleProblem.hamiltonian(graph, forced), progress);
    }

    /** The paths of at least one edge that {@link FrontierCounter#paths} counts; empty if their diagram does not fit. */
    public static Optional<CycleDiagram> ofPaths(
            Graph graph, int from, int[] exits, Set<Edge> forced, Progress progress) {
        return of(CycleProblem.paths(graph, from, exits, forced), progress);
    }

    private static Optional<CycleDiagram> of(CycleProblem problem, Progress progress) {
        if (problem.isPlainlyImpossible()) {
            return Optional.of(EMPTY);
        }
        VertexOrder order = OrderSearch.best(problem, MOST_WORK, progress);
        if (order == null || order.work() > MOST_WORK) {
            return Optional.empty();
        }
        try {
            List<Arcs> layers = DiagramBuilder.layers(
                    problem, order, new Memory(Resources.of(progress).bytes()), progress);
            return Optional.of(
                    new CycleDiagram(decisionsOf(problem, order), problem::vertexFor, layers, new int[layers.size()]));
        } catch (CountTooLarge | OutOfMemoryError e) {
            // The layers are garbage by now, so it is safe to go on.
            return Optional.empty();
        }
    }

    /** The links of a layer are its vertex's edges that no earlier layer has, in the order of {@link Frontier}. */
    private static Map<Edge, Decision> decisionsOf(CycleProblem problem, VertexOrder order) {
        Map<Edge, Decision> decisions = new HashMap<>();
        for (int layer = 0; layer < problem.size(); layer++) {
            int vertex = order.vertex(layer);
            int link = 1;
            for (int neighbour : problem.neighbours(vertex)) {
                if (decisions.putIfAbsent(Edge.of(vertex, neighbour), new Decision(layer, link)) == null) {
                    link <<= 1;
                }
            }
        }
        return decisions;
    }

    /** Those of the cycles that take the edge between two vertices of the graph. This does no counting. */
    public CycleDiagram through(int one, int other) {
        Decision decision = decisionOf(one, other);
        if (decision == null) {
            return EMPTY;
        }
        int[] more = required.clone();
        more[decision.layer()] |= decision.link();
        return new CycleDiagram(decisions, renumbering, layers, more);
    }

    private @Nullable Decision decisionOf(int one, int other) {
        return decisions.get(Edge.of(renumbering.applyAsInt(one), renumbering.applyAsInt(other)));
    }

    /**
     * How many of the cycles take each of some edges of the graph: over its arcs, the ways to get there times the ways to go
     * on. An edge to the number after the last vertex stands for all the exits at its other end.
     */
    public Map<Edge, BigInteger> uses(Collection<Edge> edges, Progress progress) {
        Deque<Completions> ahead = new ArrayDeque<>(List.of(new Completions()));
        size = countBack(ahead::push, progress);
        ahead.pop();
        Arrivals arrivals = new Arrivals();
        List<BigInteger[]> byLink = new ArrayList<>();
        int lastRequired = lastRequired();
        for (int layer = 0; layer < layers.size(); layer++) {
            progress.report((double) layer / layers.size());
            byLink.add(arrivals.cross(layers.get(layer), required[layer], layer >= lastRequired, ahead.pop()));
        }
        Map<Edge, BigInteger> uses = new HashMap<>();
        for (Edge edge : edges) {
            Decision decision = decisionOf(edge.low(), edge.high());
            uses.put(
                    edge,
                    decision == null
                            ? BigInteger.ZERO
                            : byLink.get(decision.layer())[Integer.numberOfTrailingZeros(decision.link())]);
        }
        return uses;
    }

    public BigInteger size(Progress progress) {
        if (size == null) {
            size = countBack(completions -> {}, progress);
        }
        return size;
    }

    /** Hears the completions of each layer, from the last to the first. */
    private BigInteger countBack(Consumer<Completions> each, Progress progress) {
        Completions completions = new Completions();
        int lastRequired = lastRequired();
        for (int layer = layers.size() - 1; layer >= 0; layer--) {
            completions = completions.before(layers.get(layer), required[layer], layer >= lastRequired);
            each.accept(completions);
            if (layers.get(layer).states() > 1 || layer == 0) {
                progress.report(Progress.UNKNOWN);
            }
        }
        return completions.of(0);
    }

    /** A cycle that closes before this layer misses a required edge. */
    private int lastRequired() {
        int layer = required.length - 1;
        while (layer >= 0 && required[layer] == 0) {
            layer--;
        }
        return layer;
    }

    /** The same cycles without the states that are on none of them, if that halves the diagram; otherwise this one. */
    public CycleDiagram trimmed(Progress progress) {
        Deque<BitSet> possible = new ArrayDeque<>(List.of(new BitSet()));
        size = countBack(completions -> possible.push(completions.possible()), progress);
        long room = layers.stream().mapToLong(Arcs::bytes).sum() / 2;
        int lastRequired = lastRequired();
        List<Arcs> kept = new ArrayList<>();
        int[] states = possible.pop().stream().toArray();
        for (int layer = 0; layer < layers.size() && room >= 0; layer++) {
            Arcs arcs = new Arcs();
            states = copy(layer, states, possible.pop(), layer >= lastRequired, arcs);
            kept.add(arcs.finished());
            room -= arcs.bytes();
        }
        return room < 0 ? this : new CycleDiagram(decisions, renumbering, kept, new int[kept.size()]);
    }

    /** Copies the arcs of some states that lead to a cycle, and gives the states that they reach, in their new order. */
    private int[] copy(int layer, int[] states, BitSet possible, boolean mayClose, Arcs into) {
        Arcs arcs = layers.get(layer);
        // One more than the new number, so that 0 is a state that has none yet.
        int[] numbers = new int[possible.length()];
        int[] reached = new int[possible.cardinality()];
        int count = 0;
        for (int state : states) {
            for (int arc = arcs.first(state); arc < arcs.first(state + 1); arc++) {
                int target = arcs.target(arc);
                if ((arcs.links(arc) & required[layer]) != required[layer]
                        || !(target == Arcs.CLOSED ? mayClose : possible.get(target))) {
                    continue;
                }
                if (target != Arcs.CLOSED && numbers[target] == 0) {
                    reached[count++] = target;
                    numbers[target] = count;
                }
                into.add(target == Arcs.CLOSED ? target : numbers[target] - 1, arcs.links(arc));
            }
            into.endState();
        }
        return Arrays.copyOf(reached, count);
    }
}
