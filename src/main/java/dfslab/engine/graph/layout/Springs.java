package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Interrupts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/**
 * Tutte's drawing: a rim is pinned to a circle, and every other vertex rests where the springs along its edges
 * balance. With any positive stiffnesses, a polyhedral graph comes out with convex faces and no crossings.
 *
 * <p>The equations are solved exactly, by replacing one vertex after another with springs between its neighbours.
 * Iteration would stop short in the crowded middle, where errors become crossings.
 */
final class Springs {
    private final Graph graph;
    private final List<Integer> rim;
    private final List<Integer> order = new ArrayList<>();
    /** The neighbours that each vertex has when its turn comes, in rising order; none on the rim. */
    private final int[][] later;

    Springs(Graph graph, List<Integer> rim) {
        this.graph = graph;
        this.rim = rim;
        later = new int[graph.size()][0];
        BitSet free = new BitSet();
        free.set(0, graph.size());
        rim.forEach(free::clear);
        BitSet[] joined = new BitSet[graph.size()];
        int[] degree = new int[graph.size()];
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            joined[vertex] = new BitSet();
            graph.neighbours(vertex).forEach(joined[vertex]::set);
            degree[vertex] = graph.degree(vertex);
        }
        // Taking the vertex with the fewest neighbours keeps the added springs few.
        TreeSet<Integer> waiting = new TreeSet<>(
                Comparator.<Integer>comparingInt(vertex -> degree[vertex]).thenComparingInt(vertex -> vertex));
        free.stream().forEach(waiting::add);
        while (!waiting.isEmpty()) {
            Interrupts.check();
            int vertex = waiting.first();
            waiting.remove(vertex);
            order.add(vertex);
            later[vertex] = joined[vertex].stream().toArray();
            for (int neighbour : later[vertex]) {
                if (waiting.remove(neighbour)) {
                    joined[neighbour].or(joined[vertex]);
                    joined[neighbour].clear(neighbour);
                    joined[neighbour].clear(vertex);
                    degree[neighbour] = joined[neighbour].cardinality();
                    waiting.add(neighbour);
                }
            }
        }
    }

    /** @param stiffness of each edge, in the graph's order */
    List<Point> balance(double[] stiffness) {
        double[][] pull = new double[graph.size()][];
        Arrays.setAll(pull, vertex -> new double[later[vertex].length]);
        for (int at = 0; at < stiffness.length; at++) {
            Edge edge = graph.edges().get(at);
            add(pull, edge.low(), edge.high(), stiffness[at]);
            add(pull, edge.high(), edge.low(), stiffness[at]);
        }
        for (int vertex : order) {
            Interrupts.check();
            replace(vertex, pull);
        }
        Point[] points = new Point[graph.size()];
        for (int at = 0; at < rim.size(); at++) {
            points[rim.get(at)] = Point.onCircle(1, at, rim.size());
        }
        for (int at = order.size() - 1; at >= 0; at--) {
            int vertex = order.get(at);
            Point sum = Point.ORIGIN;
            for (int index = 0; index < later[vertex].length; index++) {
                sum = sum.plus(points[later[vertex][index]].times(pull[vertex][index]));
            }
            points[vertex] = sum.times(1 / total(pull[vertex]));
        }
        return List.of(points);
    }

    private void replace(int vertex, double[][] pull) {
        int[] ends = later[vertex];
        double total = total(pull[vertex]);
        for (int one = 0; one < ends.length; one++) {
            int[] theirs = later[ends[one]];
            double share = pull[vertex][one] / total;
            for (int other = 0, at = 0; other < ends.length && at < theirs.length; ) {
                if (theirs[at] == ends[other]) {
                    pull[ends[one]][at++] += share * pull[vertex][other++];
                } else if (theirs[at] < ends[other]) {
                    at++;
                } else {
                    other++;
                }
            }
        }
    }

    private void add(double[][] pull, int vertex, int neighbour, double stiffness) {
        int at = Arrays.binarySearch(later[vertex], neighbour);
        if (at >= 0) {
            pull[vertex][at] += stiffness;
        }
    }

    private static double total(double[] values) {
        double total = 0;
        for (double value : values) {
            total += value;
        }
        return total;
    }
}
