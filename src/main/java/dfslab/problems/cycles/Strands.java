package dfslab.problems.cycles;

import dfslab.engine.graph.Graph;
import dfslab.engine.search.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What the pruning rules see: the vertices that a move would strand, and the pieces that it would leave. */
final class Strands {
    private Strands() {}

    /**
     * The vertices that keep a path from being finished after a move; none if this rule sees no trouble. They are one that
     * cannot be reached or must not be the last, two that would both have to be the last, or the end if it is reached early.
     */
    static List<Integer> ofPath(Graph open, Goal goal, IntPredicate visited, int next) {
        int last = -1;
        for (int vertex = 0; vertex < open.size(); vertex++) {
            if (visited.test(vertex)) {
                continue;
            }
            if (goal.end().orElse(-1) == next) {
                return List.of(next);
            }
            int ways = 0;
            for (int index = 0; index < open.degree(vertex) && ways < 2; index++) {
                int other = open.neighbour(vertex, index);
                ways += !visited.test(other) || other == next ? 1 : 0;
            }
            if (ways == 0 || (ways == 1 && !goal.mayEndAt(vertex))) {
                return List.of(vertex);
            }
            if (ways == 1 && last >= 0) {
                return List.of(last, vertex);
            }
            last = ways == 1 ? vertex : last;
        }
        return List.of();
    }

    /** The same for a path whose last move the rule has refused, whatever the goal. */
    static List<Integer> after(CyclesQuestion question, Path path) {
        Graph open = question.open();
        BitSet visited = setOf(path);
        if (!question.goal().equals(Goal.CYCLE)) {
            return ofPath(open, question.goal(), visited::get, path.last());
        }
        IntPredicate usable = other -> !visited.get(other) || other == path.last() || other == question.start();
        return IntStream.range(0, open.size())
                .filter(vertex -> !visited.get(vertex)
                        && open.neighbours(vertex).filter(usable).count() < 2)
                .limit(1)
                .boxed()
                .toList();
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
