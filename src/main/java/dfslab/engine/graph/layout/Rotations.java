package dfslab.engine.graph.layout;

import dfslab.engine.graph.Graph;
import java.util.ArrayList;
import java.util.List;

/** Searches, for a short while, for the symmetries of a small connected graph that move it in one or two equal rings. */
final class Rotations {
    private static final int MOST_STEPS = 200_000;
    private static final int ENOUGH = 48;

    private final Graph graph;
    private final List<Integer> order;
    private final int[] image;
    private final boolean[] taken;
    private final List<List<List<Integer>>> found = new ArrayList<>();
    private int steps;

    private Rotations(Graph graph) {
        this.graph = graph;
        order = Reach.from(graph, 0, graph.size()).vertices();
        image = new int[graph.size()];
        taken = new boolean[graph.size()];
    }

    /** The rings of each symmetry, with the first vertex at the start of the first ring. */
    static List<List<List<Integer>>> of(Graph graph) {
        Rotations search = new Rotations(graph);
        search.extend(0);
        return search.found;
    }

    private void extend(int placed) {
        if (placed == graph.size()) {
            keepIfRings();
            return;
        }
        int vertex = order.get(placed);
        for (int target = 0; target < graph.size() && steps < MOST_STEPS && found.size() < ENOUGH; target++) {
            if (target != vertex && !taken[target] && fits(placed, target)) {
                steps++;
                image[vertex] = target;
                taken[target] = true;
                extend(placed + 1);
                taken[target] = false;
            }
        }
    }

    private boolean fits(int placed, int target) {
        int vertex = order.get(placed);
        boolean fits = graph.degree(vertex) == graph.degree(target);
        for (int at = 0; fits && at < placed; at++) {
            fits = graph.joins(vertex, order.get(at)) == graph.joins(target, image[order.get(at)]);
        }
        return fits;
    }

    private void keepIfRings() {
        List<Integer> first = orbit(0);
        if (first.size() == graph.size()) {
            found.add(List.of(first));
        } else if (2 * first.size() == graph.size()) {
            List<Integer> second = orbit(order.stream()
                    .filter(vertex -> !first.contains(vertex))
                    .findFirst()
                    .orElseThrow());
            if (second.size() == first.size()) {
                found.add(List.of(first, second));
            }
        }
    }

    private List<Integer> orbit(int start) {
        List<Integer> orbit = new ArrayList<>(List.of(start));
        for (int vertex = image[start]; vertex != start; vertex = image[vertex]) {
            orbit.add(vertex);
        }
        return orbit;
    }
}
