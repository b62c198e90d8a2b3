package dfslab.engine.graph.count;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Obstacles;
import dfslab.engine.question.Hopeless;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Failure;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ways through a graph that reach a goal. This class picks the counter that suits them.
 *
 * @param prefix the start, and any further vertices that every route begins with. It follows the graph's edges, and repeats no vertex.
 * @param forced edges that every route uses, in either direction
 */
public record Routes(Graph graph, Goal goal, Path prefix, Set<Edge> forced) {
    /** A path through every vertex is counted as a cycle through one added vertex. */
    private record Cycles(Graph graph, Set<Edge> forced) {}

    /**
     * The number of routes. A cycle of two-way edges is two routes.
     *
     * @throws FrontierTooWide if only a search can tell
     * @throws Failure if memory runs short
     */
    public BigInteger count(Progress progress) {
        if (!forced.stream().allMatch(edge -> graph.joins(edge.low(), edge.high()))) {
            return BigInteger.ZERO;
        }
        if (graph.size() < 3) {
            throw new FrontierTooWide();
        }
        if (isAtItsEnd()) {
            return Edge.along(prefix).containsAll(forced) ? BigInteger.ONE : BigInteger.ZERO;
        }
        try {
            if (graph.isDirected()) {
                return OneWayCounter.count(this, progress);
            }
            if (!goal.isSpanning()) {
                return FrontierCounter.paths(graph, prefix.get(0), exits(), owed(), progress);
            }
            return cycles().map(cycles -> FrontierCounter.hamiltonianCycles(cycles.graph(), cycles.forced(), progress))
                    .orElse(BigInteger.ZERO)
                    .shiftLeft(goesBothWays() ? 1 : 0);
        } catch (CountTooLarge e) {
            throw e.isForeseen() ? Hopeless.forMemory() : Failure.outOfMemory();
        }
    }

    /** Whether each cycle in the {@link #diagram} stands for two routes. */
    public boolean goesBothWays() {
        return goal.equals(Goal.CYCLE) && prefix.length() < 2;
    }

    /** Whether a {@link #diagram} is worth building. If not, each branch is better counted on its own. */
    public boolean prefersDiagram(Progress progress) {
        return !graph.isDirected()
                && graph.size() >= 3
                && !isAtItsEnd()
                && forced.stream().allMatch(edge -> graph.joins(edge.low(), edge.high()))
                && (!goal.isSpanning()
                        || cycles().filter(cycles ->
                                        !FrontierCounter.prefersSubsets(cycles.graph(), cycles.forced(), progress))
                                .isPresent());
    }

    /** All the routes as one diagram; empty if that does not fit. Ask only if {@link #prefersDiagram}. */
    public Optional<CycleDiagram> diagram(Progress progress) {
        return goal.isSpanning()
                ? cycles().flatMap(
                                cycles -> CycleDiagram.ofHamiltonianCycles(cycles.graph(), cycles.forced(), progress))
                : CycleDiagram.ofPaths(graph, prefix.get(0), exits(), owed(), progress);
    }

    private boolean isAtItsEnd() {
        return !goal.isSpanning() && goal.mayEndAt(prefix.last());
    }

    private int[] exits() {
        return IntStream.range(0, graph.size())
                .map(vertex -> goal.mayEndAt(vertex) ? 1 : 0)
                .toArray();
    }

    /** The forced edges, and those of the prefix. */
    private Set<Edge> owed() {
        Set<Edge> owed = new HashSet<>(forced);
        owed.addAll(Edge.along(prefix));
        return owed;
    }

    /** Empty if there is plainly no cycle. */
    private Optional<Cycles> cycles() {
        Graph closed = graph;
        Set<Edge> owed = owed();
        if (goal.kind() == Goal.Kind.PATH) {
            int added = graph.size();
            Stream<Edge> toEnds = IntStream.range(0, added)
                    .filter(vertex -> vertex == prefix.get(0) || goal.mayEndAt(vertex))
                    .mapToObj(vertex -> new Edge(vertex, added));
            closed = Graph.numbered(
                    added + 1, Stream.concat(graph.edges().stream(), toEnds).toList());
            owed.add(new Edge(prefix.get(0), added));
        }
        return Obstacles.find(closed).isPresent() ? Optional.empty() : Optional.of(new Cycles(closed, owed));
    }
}
