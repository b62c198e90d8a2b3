package dfslab.problems.cycles;

import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.search.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** What the pruning rules see: the vertices that a move would strand, and the pieces that it would leave. */
final class Strands {
    private Strands() {}

    /**
     * The vertices that keep a route from being finished after a move; none if this rule sees no trouble. They are one that cannot be
     * reached or left, two that would both have to be a path's last, or the path's end if it is reached early.
     */
    static List<Integer> of(Graph open, Goal goal, int start, IntPredicate visited, int next) {
        boolean closes = goal.equals(Goal.CYCLE);
        int last = -1;
        for (int vertex = 0; vertex < open.size(); vertex++) {
            if (visited.test(vertex)) {
                continue;
            }
            if (goal.end().orElse(-1) == next) {
                return List.of(next);
            }
            int ways = 0;
            boolean in = false;
            boolean out = false;
            for (int index = 0; index < open.degree(vertex) && !(ways > 1 && in && out); index++) {
                int other = open.neighbour(vertex, index);
                boolean free = !visited.test(other);
                boolean enters = (free || other == next) && (!open.isDirected() || open.leads(other, vertex));
                boolean leaves =
                        (free || (closes && other == start)) && (!open.isDirected() || open.leads(vertex, other));
                in |= enters;
                out |= leaves;
                ways += enters || leaves ? 1 : 0;
            }
            boolean mustBeLast = ways < 2 || !out;
            if (!in || (mustBeLast && (closes || !goal.mayEndAt(vertex)))) {
                return List.of(vertex);
            }
            if (mustBeLast && last >= 0) {
                return List.of(last, vertex);
            }
            last = mustBeLast ? vertex : last;
        }
        return List.of();
    }

    /** The same for a path whose last move the rule has refused. */
    static List<Integer> after(CyclesQuestion question, Path path) {
        return of(question.open(), question.goal(), question.start(), setOf(path)::get, path.last());
    }

    /** The connected pieces of the vertices that a path has not visited. */
    static List<List<Integer>> islandsAfter(CyclesQuestion question, Path path) {
        Graph open = question.open();
        BitSet reached = setOf(path);
        List<List<Integer>> islands = new ArrayList<>();
        for (int first = reached.nextClearBit(0); first < open.size(); first = reached.nextClearBit(first)) {
            List<Integer> island = new ArrayList<>(List.of(first));
            reached.set(first);
            for (int done = 0; done < island.size(); done++) {
                open.neighbours(island.get(done))
                        .filter(other -> !reached.get(other))
                        .forEach(other -> {
                            reached.set(other);
                            island.add(other);
                        });
            }
            islands.add(island);
        }
        return islands;
    }

    private static BitSet setOf(Path path) {
        return path.stream().collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
