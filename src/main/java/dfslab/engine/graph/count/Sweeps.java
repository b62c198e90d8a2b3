package dfslab.engine.graph.count;

import dfslab.engine.search.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Orders that move a straight front from one tip of the graph to another. On a grid they find the row-by-row order,
 * which a beam search misses because the diagonal front looks cheaper until half way.
 */
final class Sweeps {
    private static final int PROBES = 24;
    private static final int MAX_TIPS = 4;

    /** Wide enough for any vertex number, and for any distance or difference of two. */
    private static final int FIELD_BITS = 16;

    private Sweeps() {}

    /** A dozen orders at most, for a few breadth-first searches and a sort each. */
    static List<int[]> across(CycleProblem problem, Progress progress) {
        Map<Integer, int[]> tips = distancesFromTips(problem, progress);
        List<int[]> sweeps = new ArrayList<>();
        for (Map.Entry<Integer, int[]> start : tips.entrySet()) {
            for (Map.Entry<Integer, int[]> goal : tips.entrySet()) {
                if (!start.getKey().equals(goal.getKey())) {
                    sweeps.add(sweep(start.getValue(), goal.getValue()));
                    progress.report(Progress.UNKNOWN);
                }
            }
        }
        return sweeps;
    }

    /** A tip is the vertex farthest from some other. */
    private static Map<Integer, int[]> distancesFromTips(CycleProblem problem, Progress progress) {
        Map<Integer, int[]> tips = new LinkedHashMap<>();
        for (int probe = 0; probe < PROBES && tips.size() < MAX_TIPS; probe++) {
            int tip = farthest(problem.distancesFrom(Math.floorMod(Hashing.mix(probe, 0), problem.size())));
            while (tips.size() < MAX_TIPS && !tips.containsKey(tip)) {
                int[] distances = problem.distancesFrom(tip);
                tips.put(tip, distances);
                tip = farthest(distances);
            }
            progress.report(Progress.UNKNOWN);
        }
        return tips;
    }

    private static int farthest(int[] distances) {
        int farthest = 0;
        for (int vertex = 1; vertex < distances.length; vertex++) {
            if (distances[vertex] > distances[farthest]) {
                farthest = vertex;
            }
        }
        return farthest;
    }

    /** Sorts by how much nearer a vertex is to the start than to the goal, then by its distance from the start. */
    private static int[] sweep(int[] fromStart, int[] fromGoal) {
        long[] keys = new long[fromStart.length];
        for (int vertex = 0; vertex < keys.length; vertex++) {
            long front = (long) fromStart[vertex] - fromGoal[vertex];
            keys[vertex] = (((front << FIELD_BITS) | fromStart[vertex]) << FIELD_BITS) | vertex;
        }
        Arrays.sort(keys);
        int[] vertices = new int[keys.length];
        for (int position = 0; position < keys.length; position++) {
            vertices[position] = (int) (keys[position] & ((1 << FIELD_BITS) - 1));
        }
        return vertices;
    }
}
