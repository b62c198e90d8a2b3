package dfslab.engine.traversal;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How far a depth-first search has come. Every picture of the search is drawn from one.
 *
 * @param clock the time, with a fraction while an edge is growing or a call is returning
 * @param tried how many of its neighbours the active vertex has tried
 */
public record Snapshot(DepthFirstTree tree, double clock, int tried) {
    /** The search just before its clock ticks again. */
    public static Snapshot at(DepthFirstTree tree, double clock) {
        return new Snapshot(tree, clock, Integer.MAX_VALUE);
    }

    /** It is empty for a faulty search, which has no times or edge classes. */
    public static Optional<Snapshot> of(Step step, double progress) {
        return Visit.of(step.call()).snapshot(step, progress);
    }

    public int time() {
        return (int) clock;
    }

    /** The vertices that are discovered, in their order. */
    public List<Integer> discovered() {
        return tree.order().stream().takeWhile(this::isDiscovered).toList();
    }

    public boolean isDiscovered(int vertex) {
        return tree.discovered(vertex) <= time();
    }

    public boolean isFinished(int vertex) {
        return tree.finished(vertex) <= time();
    }

    /** The innermost vertex on the stack. */
    public Optional<Integer> active() {
        return discovered().stream().filter(vertex -> !isFinished(vertex)).reduce((outer, inner) -> inner);
    }

    /** The edges that the search has met, including a tree edge that is still growing. */
    public List<DepthFirstTree.Meeting> met() {
        return tree.meetings().stream()
                .filter(edge -> edge.edgeClass() == DepthFirstTree.EdgeClass.TREE
                        ? edge.time() < clock
                        : edge.time() < time() || (edge.time() == time() && edge.turn() < tried))
                .toList();
    }

    /** The first cycle that a back edge has closed. */
    public Optional<Path> cycle() {
        return met().stream()
                .filter(edge -> edge.edgeClass() == DepthFirstTree.EdgeClass.BACK)
                .findFirst()
                .map(tree::cycleOf);
    }

    /** The discovered vertices of each tree that has been started. */
    public List<List<Integer>> trees() {
        List<List<Integer>> trees = new ArrayList<>();
        for (int vertex : discovered()) {
            if (tree.parent(vertex) == DepthFirstTree.NONE) {
                trees.add(new ArrayList<>());
            }
            trees.get(trees.size() - 1).add(vertex);
        }
        return trees;
    }
}
