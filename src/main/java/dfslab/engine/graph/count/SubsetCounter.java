package dfslab.engine.graph.count;

import dfslab.engine.search.Progress;
import java.math.BigInteger;

/**
 * Counts the Hamiltonian cycles of a small dense graph, where the frontier would be nearly every vertex. A cycle is two
 * paths from the start that meet half way. So it counts, for each set of up to half the vertices and each member, the paths
 * through that set to that member, and multiplies each half by its complement.
 *
 * <p>A layer has the sets of one size. For each last vertex it lists the counts in the rising order of their sets, which
 * adding a vertex keeps and taking the complement reverses. So every table is read and written straight through.
 */
final class SubsetCounter {
    /** A half has at most 13 vertices. There are 12! paths to one of them, which fits an int. */
    private static final int MAX_VERTICES = 26;

    /** What one count of the tables costs, in the estimated states of {@link VertexOrder#work}. */
    private static final double WORK_PER_CELL = 0.5;

    private static final int SETS_PER_REPORT = 1 << 14;

    /** The last vertex. The sets are of the vertices below it. */
    private final int start;

    private final int[] neighbours;
    private final int[] forced;
    private long setsDone;

    SubsetCounter(CycleProblem problem) {
        start = problem.size() - 1;
        neighbours = new int[problem.size()];
        forced = new int[problem.size()];
        for (int vertex = 0; vertex <= start; vertex++) {
            neighbours[vertex] = setOf(problem.neighbours(vertex));
            forced[vertex] = setOf(problem.forced(vertex));
        }
    }

    /** The cost, to compare with {@link VertexOrder#work}. It is infinite where this counter cannot be used. */
    static double work(CycleProblem problem, Resources resources) {
        int others = problem.size() - 1;
        boolean fits = problem.isSpanning()
                && problem.size() <= MAX_VERTICES
                && 2L * Integer.BYTES * others * choose(others - 1, others / 2) <= resources.bytes();
        return fits ? WORK_PER_CELL * others * Math.pow(2, others - 2) : Double.POSITIVE_INFINITY;
    }

    BigInteger count(Progress progress) {
        if (start == 2) {
            // The halves of a triangle meet next to the start.
            return neighbours[start] == 0b11 && neighbours[0] == 0b10 ? BigInteger.ONE : BigInteger.ZERO;
        }
        int[][] layer = new int[start][1];
        for (int first = 0; first < start; first++) {
            layer[first][0] = neighbours[start] >> first & 1;
        }
        int half = (start + 1) / 2;
        for (int size = 1; size < half; size++) {
            layer = extended(layer, size, progress);
        }
        int[][] others = start % 2 == 0 ? extended(layer, half, progress) : layer;
        return joined(layer, half, others, progress).shiftRight(1);
    }

    /** The layer of the sets with one more vertex. */
    private int[][] extended(int[][] layer, int size, Progress progress) {
        int[][] longer = new int[start][choose(start - 1, size)];
        int[] read = new int[start];
        int[] written = new int[start];
        int[] endingIn = new int[start];
        int all = (1 << start) - 1;
        for (int set = (1 << size) - 1; set <= all; set = nextOfSameSize(set, progress)) {
            int paths = 0;
            for (int rest = set; rest != 0; rest &= rest - 1) {
                int last = Integer.numberOfTrailingZeros(rest);
                endingIn[last] = layer[last][read[last]++];
                paths += endingIn[last];
            }
            for (int rest = all & ~set; rest != 0; rest &= rest - 1) {
                int next = Integer.numberOfTrailingZeros(rest);
                int lasts = paths == 0 ? 0 : lastsBefore(next, set);
                longer[next][written[next]++] =
                        2 * Integer.bitCount(lasts) > size ? paths - sum(endingIn, set & ~lasts) : sum(endingIn, lasts);
            }
        }
        return longer;
    }

    /** A forced neighbour that is on the path already must be the vertex just before. That goes for the start too. */
    private int lastsBefore(int next, int set) {
        int bound = forced[next] & set;
        if ((forced[start] >> next & 1) != 0 || Integer.bitCount(bound) > 1) {
            return 0;
        }
        return bound == 0 ? neighbours[next] & set : bound;
    }

    private static int sum(int[] counts, int set) {
        int sum = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            sum += counts[Integer.numberOfTrailingZeros(rest)];
        }
        return sum;
    }

    /** The cycles, in both directions, that are a path of one layer and then a path of the other backwards. */
    private BigInteger joined(int[][] layer, int size, int[][] others, Progress progress) {
        BigInteger routes = BigInteger.ZERO;
        long pending = 0;
        int[] read = new int[start];
        for (int set = (1 << size) - 1; set < 1 << start; set = nextOfSameSize(set, progress)) {
            // Only the vertex where the halves meet can have a forced edge into the other half.
            int crossing = 0;
            for (int rest = set; rest != 0; rest &= rest - 1) {
                crossing |= (forced[Integer.numberOfTrailingZeros(rest)] & ~set) == 0 ? 0 : rest & -rest;
            }
            for (int rest = set; rest != 0; rest &= rest - 1) {
                int middle = Integer.numberOfTrailingZeros(rest);
                int at = read[middle]++;
                if ((crossing & ~(1 << middle)) == 0) {
                    pending += (long) layer[middle][at] * others[middle][others[middle].length - 1 - at];
                }
            }
            if (pending > Long.MAX_VALUE / 2) {
                routes = routes.add(BigInteger.valueOf(pending));
                pending = 0;
            }
        }
        return routes.add(BigInteger.valueOf(pending));
    }

    /** The next set, with a report now and then. */
    private int nextOfSameSize(int set, Progress progress) {
        if (++setsDone % SETS_PER_REPORT == 0) {
            progress.report(Math.min(1, (double) setsDone / ((1 << (start - 1)) + 1.5 * choose(start, start / 2))));
        }
        return nextOfSameSize(set);
    }

    /** Carries the lowest run of members on by one place, and moves the rest of that run to the bottom. */
    static int nextOfSameSize(int set) {
        int carried = set + (set & -set);
        return carried | (set ^ carried) >>> (2 + Integer.numberOfTrailingZeros(set));
    }

    static int choose(int all, int some) {
        long ways = 1;
        for (int taken = 1; taken <= some; taken++) {
            ways = ways * (all - taken + 1) / taken;
        }
        return (int) ways;
    }

    private int setOf(int[] vertices) {
        int set = 0;
        for (int vertex : vertices) {
            set |= vertex == start ? 0 : 1 << vertex;
        }
        return set;
    }
}
