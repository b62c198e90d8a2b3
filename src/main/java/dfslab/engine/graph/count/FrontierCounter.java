package dfslab.engine.graph.count;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.search.Progress;
import java.math.BigInteger;
import java.util.Set;

/**
 * Exact counts of cycles and paths, in time and memory that are exponential in the width of the graph, not its size.
 *
 * <p>Progress is reported on the calling thread only. When a report throws, the count and its threads stop.
 */
public final class FrontierCounter {
    private FrontierCounter() {}

    /**
     * Counts the undirected Hamiltonian cycles that use every forced edge.
     *
     * @param forced edges of the graph
     * @throws FrontierTooWide before counting, if the graph is too wide to try
     * @throws CountTooLarge if memory runs short
     */
    public static BigInteger hamiltonianCycles(Graph graph, Set<Edge> forced, Progress progress) {
        return count(CycleProblem.hamiltonian(graph, forced), Resources.of(progress), progress);
    }

    /**
     * Counts the simple paths that start at {@code from} and end by leaving the graph through an exit.
     *
     * @param exits the number of distinct exits at each vertex
     * @param forced edges of the graph that every path uses
     * @throws FrontierTooWide before counting, if the graph is too wide to try
     * @throws CountTooLarge if memory runs short
     */
    public static BigInteger paths(Graph graph, int from, int[] exits, Set<Edge> forced, Progress progress) {
        BigInteger leavingAtOnce = BigInteger.valueOf(forced.isEmpty() ? exits[from] : 0);
        return leavingAtOnce.add(
                count(CycleProblem.paths(graph, from, exits, forced), Resources.of(progress), progress));
    }

    /** Whether the cycles are better counted over subsets of the vertices, and so are not worth a {@link CycleDiagram}. */
    public static boolean prefersSubsets(Graph graph, Set<Edge> forced, Progress progress) {
        CycleProblem whole = CycleProblem.hamiltonian(graph, forced);
        if (whole.isPlainlyImpossible()) {
            return false;
        }
        double subsetWork = SubsetCounter.work(whole.shortened(), Resources.of(progress));
        if (Double.isInfinite(subsetWork)) {
            return false;
        }
        VertexOrder order = OrderSearch.best(whole, subsetWork, progress);
        return order == null || order.work() > subsetWork;
    }

    static BigInteger count(CycleProblem whole, Resources resources, Progress progress) {
        CycleProblem problem = whole.isPlainlyImpossible() ? whole : whole.shortened();
        if (problem.isPlainlyImpossible()) {
            return BigInteger.ZERO;
        }
        try {
            double subsetWork = SubsetCounter.work(problem, resources);
            VertexOrder order = OrderSearch.best(problem, subsetWork, progress);
            if (order != null && order.work() <= subsetWork) {
                return new LayerCounter(resources, progress).count(problem, order);
            }
            if (Double.isFinite(subsetWork)) {
                return new SubsetCounter(problem).count(progress);
            }
            throw new FrontierTooWide();
        } catch (OutOfMemoryError e) {
            // The budget cannot see what else fills the heap. The tables are garbage by now, so it is safe to go on.
            throw new CountTooLarge();
        }
    }
}
