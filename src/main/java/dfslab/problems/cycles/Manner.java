package dfslab.problems.cycles;

import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The choices of a graph's question that are neither its goal nor its marks. */
public record Manner(Digraph.Order order, Set<Flag> flags) {
    public static final Manner USUAL = new Manner(Digraph.Order.VERTEX, Set.of());

    public enum Flag {
        /** Only the first of each cycle's two routes is kept. */
        UNDIRECTED,
        /** Plain DFS goes on from each unvisited vertex. */
        FOREST,
        /** The listing of plain DFS shows backtracking's undo, struck out. */
        COMPARED,
        /** The user makes the moves of plain DFS, and may take the neighbours in any order. */
        BY_HAND
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public Manner with(Flag flag, boolean on) {
        return new Manner(
                order,
                Stream.of(Flag.values())
                        .filter(each -> each == flag ? on : has(each))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    Manner with(Digraph.Order other) {
        return new Manner(other, flags);
    }

    /** The choices that still make sense for a goal on a graph. */
    Manner keptFor(Goal goal, Graph graph) {
        return goal.visits()
                ? with(Flag.UNDIRECTED, false)
                : new Manner(order, Set.of())
                        .with(Flag.UNDIRECTED, has(Flag.UNDIRECTED) && goal.equals(Goal.CYCLE) && !graph.isDirected());
    }
}
