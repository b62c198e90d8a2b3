package dfslab.engine.graph.count;

import dfslab.engine.search.Progress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds orders a vertex at a time, keeping only the most promising few of each length. Width 1 is plain greed. */
final class BeamSearch {
    /** A hub is next to much of the graph, so its neighbours are not near the frontier in any useful sense. */
    private static final int HUB_DEGREE = 32;

    /** What making and ranking one prefix costs, in edges looked at. */
    private static final int PREFIX_EFFORT = 4;

    private static final int EFFORT_PER_REPORT = 10_000;

    private final CycleProblem problem;
    private final Progress progress;

    /** How many edges of each vertex the prefix being extended has decided. All zero in between. */
    private final int[] decided;

    /** The prefix that was last extended by each vertex, so that none is extended by it twice. */
    private final @Nullable OrderPrefix[] extended;

    private long effort;
    private long nextReport;

    BeamSearch(CycleProblem problem, Progress progress) {
        this.problem = problem;
        this.progress = progress;
        decided = new int[problem.size()];
        extended = new OrderPrefix[problem.size()];
    }

    /** The edges looked at in all searches so far. */
    long effort() {
        return effort;
    }

    /** Returns null if every order tried grows too wide, or if the effort passes the limit. */
    int @Nullable [] fromAnywhere(int width, long effortLimit) {
        List<OrderPrefix> starts = new ArrayList<>();
        OrderPrefix empty = OrderPrefix.empty();
        for (int vertex = 0; vertex < problem.size(); vertex++) {
            extend(empty, vertex, starts);
        }
        return complete(starts, width, effortLimit);
    }

    /** Like {@link #fromAnywhere}, with the first vertex given. */
    int @Nullable [] from(int start, int width, long effortLimit) {
        List<OrderPrefix> starts = new ArrayList<>();
        extend(OrderPrefix.empty(), start, starts);
        return complete(starts, width, effortLimit);
    }

    private int @Nullable [] complete(List<OrderPrefix> starts, int width, long effortLimit) {
        List<OrderPrefix> prefixes = starts;
        for (int length = 1; length < problem.size() && !prefixes.isEmpty(); length++) {
            PriorityQueue<OrderPrefix> ranked = new PriorityQueue<>(prefixes);
            Set<Long> kept = new HashSet<>();
            prefixes = new ArrayList<>();
            while (kept.size() < width && !ranked.isEmpty()) {
                OrderPrefix prefix = ranked.remove();
                if (kept.add(prefix.fingerprint())) {
                    extendNearFrontier(prefix, prefixes);
                }
                if (effort > effortLimit) {
                    return null;
                }
            }
        }
        return prefixes.isEmpty()
                ? null
                : new PriorityQueue<>(prefixes).remove().vertices(problem.size());
    }

    private void extendNearFrontier(OrderPrefix prefix, List<OrderPrefix> longer) {
        int[] frontier = prefix.open(problem, decided);
        for (int vertex : frontier) {
            extend(prefix, vertex, longer);
        }
        for (int vertex : frontier) {
            if (problem.neighbours(vertex).length < HUB_DEGREE || longer.isEmpty()) {
                for (int neighbour : problem.neighbours(vertex)) {
                    extend(prefix, neighbour, longer);
                }
            }
        }
        for (int vertex : frontier) {
            decided[vertex] = 0;
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void extend(OrderPrefix prefix, int vertex, List<OrderPrefix> longer) {
        effort++;
        if (extended[vertex] == prefix || prefix.contains(vertex)) {
            return;
        }
        extended[vertex] = prefix;
        OrderPrefix next = prefix.then(problem, vertex, decided);
        if (next != null) {
            longer.add(next);
        }
        effort += PREFIX_EFFORT + problem.neighbours(vertex).length;
        if (effort >= nextReport) {
            nextReport = effort + EFFORT_PER_REPORT;
            progress.report(Progress.UNKNOWN);
        }
    }
}
