package dfslab.engine.graph.count;

import dfslab.engine.search.Progress;
import org.jspecify.annotations.Nullable;

/** Looks for a good order of elimination, for a time in proportion to that of the count it would save. */
final class OrderSearch {
    /** Effort is counted in edges looked at, not in time, so that a graph always gets the same order. */
    private static final long MAX_EFFORT = 16_000_000;

    private static final double EFFORT_PER_STATE = 0.05;
    private static final int WIDENING = 4;

    private final CycleProblem problem;
    private final double rivalWork;
    private final BeamSearch beam;
    private @Nullable VertexOrder best;

    private OrderSearch(CycleProblem problem, double rivalWork, Progress progress) {
        this.problem = problem;
        this.rivalWork = rivalWork;
        beam = new BeamSearch(problem, progress);
    }

    /**
     * Returns the best order found for a connected problem, or null if none is feasible.
     *
     * @param rivalWork what it costs to count by other means, which bounds what an order can save
     */
    static @Nullable VertexOrder best(CycleProblem problem, double rivalWork, Progress progress) {
        OrderSearch search = new OrderSearch(problem, rivalWork, progress);
        search.tryBeam(1);
        if (search.beam.effort() < search.fairEffort()) {
            for (int[] sweep : Sweeps.across(problem, progress)) {
                search.consider(sweep);
                progress.report(Progress.UNKNOWN);
            }
        }
        for (int width = WIDENING; width < MAX_EFFORT && search.isWorthMore(); width *= WIDENING) {
            search.tryBeam(width);
        }
        return search.best;
    }

    /** An order tends to finish at a tip of the graph, which is a better start than its first steps could tell. */
    private void tryBeam(int width) {
        int[] there = beam.fromAnywhere(width, MAX_EFFORT);
        consider(there);
        if (there != null && isWorthMore()) {
            consider(beam.from(there[there.length - 1], width, MAX_EFFORT));
        }
    }

    private void consider(int @Nullable [] vertices) {
        VertexOrder order = vertices == null ? null : VertexOrder.of(problem, vertices);
        if (order != null && (best == null || order.work() < best.work())) {
            best = order;
        }
    }

    /** Whether a wider beam would still be within what is fair. */
    private boolean isWorthMore() {
        return beam.effort() * WIDENING < Math.min(MAX_EFFORT, fairEffort());
    }

    private long fairEffort() {
        // In a browser, a cast does not stop at the largest long.
        return (long) Math.min(1e18, EFFORT_PER_STATE * (best == null ? rivalWork : Math.min(rivalWork, best.work())));
    }
}
