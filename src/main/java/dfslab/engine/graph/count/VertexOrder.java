package dfslab.engine.graph.count;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An order of elimination, with an estimate of the size of each layer. The estimates rank orders and drive progress. */
final class VertexOrder {
    /** An end counts double because it also has a mate: a planar frontier pairs k ends in about 2^k ways. */
    private static final int END_WEIGHT = 2;

    /** Estimates run high, a thousandfold on a wide grid, but a layer estimated above this fits no budget. */
    private static final double HOPELESS_LAYER = 3e10;

    private final int[] vertices;
    private final double[] layers;
    private final double work;

    private VertexOrder(int[] vertices, double[] layers, double work) {
        this.vertices = vertices;
        this.layers = layers;
        this.work = work;
    }

    /** Rates an order in linear time. Returns null if it is too wide to encode, or hopeless. */
    static @Nullable VertexOrder of(CycleProblem problem, int[] vertices) {
        int[] decided = new int[problem.size()];
        boolean[] eliminated = new boolean[problem.size()];
        double[] layers = new double[problem.size()];
        double states = 1;
        double work = 0;
        int width = 0;
        for (int position = 0; position < vertices.length; position++) {
            int vertex = vertices[position];
            eliminated[vertex] = true;
            states /= weight(problem, vertex, decided[vertex]);
            width -= decided[vertex] > 0 ? 1 : 0;
            for (int neighbour : problem.neighbours(vertex)) {
                if (!eliminated[neighbour]) {
                    states *= growth(problem, neighbour, decided[neighbour]);
                    width += decided[neighbour]++ == 0 ? 1 : 0;
                }
            }
            if (!isFeasible(width, states)) {
                return null;
            }
            layers[position] = states;
            work += states;
        }
        return new VertexOrder(vertices, layers, work);
    }

    static boolean isFeasible(int width, double states) {
        return width <= State.SLOTS && states <= HOPELESS_LAYER;
    }

    /** The factor that a vertex contributes to the size of a layer, once so many of its edges are decided. */
    static double weight(CycleProblem problem, int vertex, int decided) {
        int left = problem.neighbours(vertex).length - decided;
        int free = problem.canFinish(0, left, 0) ? 1 : 0;
        int end = decided >= 1 && left >= 1 ? END_WEIGHT : 0;
        int full = decided >= 2 ? 1 : 0;
        return free + end + full;
    }

    /** How the weight of a vertex changes when one more of its edges is decided. */
    static double growth(CycleProblem problem, int vertex, int decided) {
        return weight(problem, vertex, decided + 1) / weight(problem, vertex, decided);
    }

    int vertex(int position) {
        return vertices[position];
    }

    /** The estimated number of states after the elimination at this position. */
    double layer(int position) {
        return layers[position];
    }

    double largestLayerFrom(int position) {
        return Arrays.stream(layers, position, layers.length).max().orElse(0);
    }

    /** The estimated number of states in all layers. */
    double work() {
        return work;
    }
}
