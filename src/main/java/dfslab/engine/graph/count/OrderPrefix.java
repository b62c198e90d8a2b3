package dfslab.engine.graph.count;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The start of an order of elimination, ranked by how promising it is. Most prefixes are dropped unseen, so a prefix
 * works out its frontier only when it is opened.
 */
final class OrderPrefix implements Comparable<OrderPrefix> {
    /** A frontier is paid for again in the layers that follow, so it counts for more than the work behind it. */
    private static final int LOOKAHEAD = 8;

    private static final int[] NONE = {};
    private static final BitSet NOT_OPEN = new BitSet(0);

    /** The vertices from last to first. Unlike a link to the shorter prefix, this keeps no old frontiers alive. */
    private record Trail(int vertex, @Nullable Trail before) {}

    private @Nullable OrderPrefix shorter;
    private final int last;
    private final long fingerprint;
    private final double states;
    private final double work;

    private @Nullable Trail trail;
    private BitSet eliminated = NOT_OPEN;
    private int[] frontier = NONE;
    private int[] decidedAtFrontier = NONE;

    private OrderPrefix(@Nullable OrderPrefix shorter, int last, long fingerprint, double states, double work) {
        this.shorter = shorter;
        this.last = last;
        this.fingerprint = fingerprint;
        this.states = states;
        this.work = work;
    }

    /** The prefix of no vertices, which is open already. */
    static OrderPrefix empty() {
        return new OrderPrefix(null, -1, 0, 1, 0);
    }

    /** The same for prefixes of the same vertices. A collision loses a candidate, never a count. */
    long fingerprint() {
        return fingerprint;
    }

    /** Returns the frontier, and writes how many edges of each of its vertices are decided into an array of zeros. */
    int[] open(CycleProblem problem, int[] decided) {
        OrderPrefix before = shorter;
        if (before == null) {
            return frontier;
        }
        shorter = null;
        trail = new Trail(last, before.trail);
        eliminated = (BitSet) before.eliminated.clone();
        eliminated.set(last);
        int[] members = new int[State.SLOTS];
        int width = 0;
        for (int i = 0; i < before.frontier.length; i++) {
            if (before.frontier[i] != last) {
                members[width++] = before.frontier[i];
                decided[before.frontier[i]] = before.decidedAtFrontier[i];
            }
        }
        for (int neighbour : problem.neighbours(last)) {
            if (!eliminated.get(neighbour) && decided[neighbour]++ == 0) {
                members[width++] = neighbour;
            }
        }
        frontier = Arrays.copyOf(members, width);
        decidedAtFrontier = new int[width];
        for (int i = 0; i < width; i++) {
            decidedAtFrontier[i] = decided[frontier[i]];
        }
        return frontier;
    }

    /** Whether this open prefix has eliminated the vertex. */
    boolean contains(int vertex) {
        return eliminated.get(vertex);
    }

    /** This open prefix and one more vertex, or null if that is not feasible. */
    @Nullable
    OrderPrefix then(CycleProblem problem, int vertex, int[] decided) {
        double layer = states / VertexOrder.weight(problem, vertex, decided[vertex]);
        int width = frontier.length - (decided[vertex] > 0 ? 1 : 0);
        for (int neighbour : problem.neighbours(vertex)) {
            if (!eliminated.get(neighbour)) {
                layer *= VertexOrder.growth(problem, neighbour, decided[neighbour]);
                width += decided[neighbour] == 0 ? 1 : 0;
            }
        }
        return VertexOrder.isFeasible(width, layer)
                ? new OrderPrefix(this, vertex, fingerprint ^ Hashing.mix(vertex + 1, 0), layer, work + layer)
                : null;
    }

    /** The vertices of this unopened prefix, which has the given length. */
    int[] vertices(int length) {
        int[] vertices = new int[length];
        int position = length;
        for (Trail at = new Trail(last, shorter == null ? null : shorter.trail); at != null; at = at.before()) {
            vertices[--position] = at.vertex();
        }
        return vertices;
    }

    /** Ties go by fingerprint, which scatters the beam instead of favouring low numbers. */
    @Override
    public int compareTo(OrderPrefix other) {
        int byPromise = Double.compare(work + LOOKAHEAD * states, other.work + LOOKAHEAD * other.states);
        return byPromise != 0 ? byPromise : Long.compare(fingerprint, other.fingerprint);
    }
}
