package dfslab.graph.count;

import dfslab.search.Progress;
import java.math.BigInteger;

/**
 * Counts the Hamiltonian cycles of a small dense graph, where the frontier would be nearly every vertex. For each set
 * of vertices and each member it counts the paths from the start through that set to that member: n 2^n counts, from
 * m 2^n additions.
 */
final class SubsetCounter {
    /** A path through 21 vertices to a given one of them has at most 20! orders, which fits a long. */
    private static final int MAX_VERTICES = 22;

    /** What one cell of the table costs, in the estimated states of {@link VertexOrder#work}. */
    private static final double WORK_PER_CELL = 0.25;

    /** The table is allocated a block of sets at a time, with a report in between. */
    private static final int BLOCK_BITS = 9;

    private static final int BLOCK_MASK = (1 << BLOCK_BITS) - 1;

    /** The last vertex. The sets are of the vertices below it. */
    private final int start;

    private final int[] neighbours;
    private final int[] forced;
    private final long[][] paths;

    SubsetCounter(CycleProblem problem) {
        start = problem.size() - 1;
        neighbours = new int[problem.size()];
        forced = new int[problem.size()];
        for (int vertex = 0; vertex <= start; vertex++) {
            neighbours[vertex] = setOf(problem.neighbours(vertex));
            forced[vertex] = setOf(problem.forced(vertex));
        }
        paths = new long[((1 << start) + BLOCK_MASK) >> BLOCK_BITS][];
    }

    /** The cost, to compare with {@link VertexOrder#work}. It is infinite where this counter cannot be used. */
    static double work(CycleProblem problem, Resources resources) {
        if (!problem.isSpanning() || problem.size() > MAX_VERTICES) {
            return Double.POSITIVE_INFINITY;
        }
        long cells = (problem.size() - 1L) << (problem.size() - 1);
        return cells * Long.BYTES <= resources.bytes() ? WORK_PER_CELL * (double) cells : Double.POSITIVE_INFINITY;
    }

    BigInteger count(Progress progress) {
        // A forced edge at the start is taken first, which fixes the direction. A second one must then be taken last.
        int firstForced = Integer.lowestOneBit(forced[start]);
        int firsts = firstForced == 0 ? neighbours[start] : firstForced;
        int lasts = forced[start] == firstForced ? neighbours[start] : forced[start] - firstForced;
        int all = (1 << start) - 1;
        for (int set = 0; set <= all; set++) {
            if ((set & BLOCK_MASK) == 0) {
                progress.report((double) set / all);
                paths[set >> BLOCK_BITS] = new long[start << BLOCK_BITS];
            }
            fillRow(set, firsts);
        }
        BigInteger routes = BigInteger.ZERO;
        for (int rest = lasts; rest != 0; rest &= rest - 1) {
            long closing = paths[all >> BLOCK_BITS][row(all) + Integer.numberOfTrailingZeros(rest)];
            routes = routes.add(BigInteger.valueOf(closing));
        }
        return firstForced == 0 ? routes.shiftRight(1) : routes;
    }

    private void fillRow(int set, int firsts) {
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int last = Integer.numberOfTrailingZeros(rest);
            int before = set & ~(1 << last);
            paths[set >> BLOCK_BITS][row(set) + last] = before == 0 ? (firsts >> last) & 1 : pathsTo(last, before);
        }
    }

    /** A forced neighbour that is on the path already must be the vertex just before. */
    private long pathsTo(int last, int before) {
        int bound = forced[last] & before;
        if (Integer.bitCount(bound) > 1) {
            return 0;
        }
        long[] block = paths[before >> BLOCK_BITS];
        int row = row(before);
        long sum = 0;
        for (int rest = bound == 0 ? neighbours[last] & before : bound; rest != 0; rest &= rest - 1) {
            sum += block[row + Integer.numberOfTrailingZeros(rest)];
        }
        return sum;
    }

    private int row(int set) {
        return (set & BLOCK_MASK) * start;
    }

    private int setOf(int[] vertices) {
        int set = 0;
        for (int vertex : vertices) {
            set |= vertex == start ? 0 : 1 << vertex;
        }
        return set;
    }
}
