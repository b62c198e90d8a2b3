package dfslab.engine.graph.count;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;

/** The one question that the counters answer: how many cycles take every forced edge, and perhaps every vertex? */
final class CycleProblem {
    static final int UNREACHED = -1;

    private final int[][] neighbours;
    private final int[][] forced;
    private final boolean spanning;

    /** For each vertex, the number of parallel edges that its edge to the last vertex stands for. */
    private final int[] waysToLast;

    /** What each vertex of the graph is called here, or {@link #UNREACHED}. */
    private final int[] renumbered;

    private CycleProblem(int[][] neighbours, boolean spanning, int[] renumbered) {
        this.renumbered = renumbered;
        this.neighbours = neighbours;
        this.spanning = spanning;
        forced = new int[neighbours.length][0];
        waysToLast = new int[neighbours.length];
        Arrays.fill(waysToLast, 1);
    }

    static CycleProblem hamiltonian(Graph graph, Set<Edge> forced) {
        CycleProblem problem = new CycleProblem(
                neighboursIn(graph), true, IntStream.range(0, graph.size()).toArray());
        for (Edge edge : forced) {
            if (!graph.joins(edge.low(), edge.high())) {
                throw new IllegalArgumentException("A forced edge is not in the graph: " + edge);
            }
            problem.force(edge.low(), edge.high());
        }
        return problem;
    }

    /**
     * The paths of at least one edge from a vertex to an exit. All exits lead to one added vertex, the outside, and a
     * forced edge from there back to the start makes each path a cycle. What the start cannot reach is left out,
     * and if that has a forced edge, nothing is left.
     */
    static CycleProblem paths(Graph graph, int from, int[] exits, Set<Edge> forced) {
        int[][] original = neighboursIn(graph);
        int[] distances = distances(original, from);
        int[] renumbered = new int[graph.size()];
        int outside = 0;
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            renumbered[vertex] = distances[vertex] == UNREACHED ? UNREACHED : outside++;
        }
        CycleProblem problem = new CycleProblem(new int[outside + 1][0], false, renumbered);
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            int kept = renumbered[vertex];
            if (kept == UNREACHED) {
                continue;
            }
            for (int neighbour : original[vertex]) {
                append(problem.neighbours, kept, renumbered[neighbour]);
            }
            if (vertex == from || exits[vertex] > 0) {
                append(problem.neighbours, kept, outside);
                append(problem.neighbours, outside, kept);
                problem.waysToLast[kept] = vertex == from ? 1 : exits[vertex];
            }
        }
        problem.force(renumbered[from], outside);
        for (Edge edge : forced) {
            if (renumbered[edge.low()] == UNREACHED) {
                return new CycleProblem(new int[0][0], false, renumbered);
            }
            problem.force(renumbered[edge.low()], renumbered[edge.high()]);
        }
        return problem;
    }

    int size() {
        return neighbours.length;
    }

    /** The outside is asked for by the number after the graph's last vertex. */
    int vertexFor(int vertexOfGraph) {
        return vertexOfGraph == renumbered.length ? size() - 1 : renumbered[vertexOfGraph];
    }

    /** A problem with the same count and fewer vertices: each chain of forced edges becomes one edge. The problem must not be plainly impossible. */
    CycleProblem shortened() {
        int[][] partners = new int[size()][];
        for (int vertex = 0; vertex < size(); vertex++) {
            partners[vertex] = forced[vertex].clone();
        }
        int[] numbers = new int[size()];
        int kept = 0;
        for (int vertex = 0; vertex < size(); vertex++) {
            int[] ends = partners[vertex];
            boolean drops = spanning && ends.length == 2 && kept + size() - vertex > 3;
            numbers[vertex] = drops ? UNREACHED : kept++;
            for (int side = 0; drops && side < 2; side++) {
                int[] theirs = partners[ends[side]];
                theirs[theirs[0] == vertex ? 0 : 1] = ends[1 - side];
            }
        }
        if (kept == size()) {
            return this;
        }
        CycleProblem shorter = new CycleProblem(new int[kept][0], true, numbers);
        for (int vertex = 0; vertex < size(); vertex++) {
            if (numbers[vertex] != UNREACHED) {
                shorter.forced[numbers[vertex]] = renumber(partners[vertex], numbers);
                shorter.neighbours[numbers[vertex]] = renumber(
                        IntStream.concat(Arrays.stream(neighbours[vertex]), Arrays.stream(partners[vertex]))
                                .toArray(),
                        numbers);
            }
        }
        return shorter;
    }

    private static int[] renumber(int[] vertices, int[] numbers) {
        return Arrays.stream(vertices)
                .map(vertex -> numbers[vertex])
                .filter(number -> number != UNREACHED)
                .distinct()
                .toArray();
    }

    /** Whether the cycle must visit every vertex. */
    boolean isSpanning() {
        return spanning;
    }

    /** The array is shared, for speed, and must not be changed. */
    int[] neighbours(int vertex) {
        return neighbours[vertex];
    }

    /** The neighbours across forced edges. The array is shared and must not be changed. */
    int[] forced(int vertex) {
        return forced[vertex];
    }

    boolean isForced(int one, int other) {
        for (int neighbour : forced[one]) {
            if (neighbour == other) {
                return true;
            }
        }
        return false;
    }

    /** The number of parallel edges that an edge stands for. */
    int ways(int one, int other) {
        return Math.max(one, other) == size() - 1 ? waysToLast[Math.min(one, other)] : 1;
    }

    /** Whether a vertex that has taken so many edges can still end with two, or with none where that is allowed. */
    boolean canFinish(int taken, int edgesLeft, int forcedLeft) {
        int atLeast = taken + forcedLeft;
        return (atLeast == 0 && !spanning) || (atLeast <= 2 && taken + edgesLeft >= 2);
    }

    /** Finds the zeros that need no counting, however wide the graph. A problem that passes is connected. */
    boolean isPlainlyImpossible() {
        if (size() < 3) {
            return true;
        }
        int[] distances = distancesFrom(0);
        for (int vertex = 0; vertex < size(); vertex++) {
            if (distances[vertex] == UNREACHED || !canFinish(0, neighbours[vertex].length, forced[vertex].length)) {
                return true;
            }
        }
        return spanning && hasShortForcedLoop();
    }

    int[] distancesFrom(int vertex) {
        return distances(neighbours, vertex);
    }

    /** Joins the forced edges into paths one by one. No vertex may have more than two of them. */
    private boolean hasShortForcedLoop() {
        int[] farEnd = new int[size()];
        int[] length = new int[size()];
        for (int vertex = 0; vertex < size(); vertex++) {
            farEnd[vertex] = vertex;
        }
        for (int vertex = 0; vertex < size(); vertex++) {
            for (int neighbour : forced[vertex]) {
                if (neighbour < vertex) {
                    continue;
                }
                int one = farEnd[vertex];
                int other = farEnd[neighbour];
                if (one == neighbour) {
                    return length[vertex] + 1 < size();
                }
                farEnd[one] = other;
                farEnd[other] = one;
                length[one] = length[vertex] + 1 + length[neighbour];
                length[other] = length[one];
            }
        }
        return false;
    }

    private void force(int one, int other) {
        append(forced, one, other);
        append(forced, other, one);
    }

    private static void append(int[][] lists, int vertex, int neighbour) {
        int length = lists[vertex].length;
        lists[vertex] = Arrays.copyOf(lists[vertex], length + 1);
        lists[vertex][length] = neighbour;
    }

    private static int[][] neighboursIn(Graph graph) {
        int[][] neighbours = new int[graph.size()][];
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            neighbours[vertex] = new int[graph.degree(vertex)];
            for (int i = 0; i < graph.degree(vertex); i++) {
                neighbours[vertex][i] = graph.neighbour(vertex, i);
            }
        }
        return neighbours;
    }

    private static int[] distances(int[][] neighbours, int from) {
        int[] distances = new int[neighbours.length];
        Arrays.fill(distances, UNREACHED);
        distances[from] = 0;
        int[] queue = new int[neighbours.length];
        queue[0] = from;
        int queued = 1;
        for (int head = 0; head < queued; head++) {
            for (int neighbour : neighbours[queue[head]]) {
                if (distances[neighbour] == UNREACHED) {
                    distances[neighbour] = distances[queue[head]] + 1;
                    queue[queued++] = neighbour;
                }
            }
        }
        return distances;
    }
}
