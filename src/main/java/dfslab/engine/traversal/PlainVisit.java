package dfslab.engine.traversal;

import static dfslab.engine.graph.DepthFirstTree.NONE;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** A call of the correct search. What a call does depends on all the calls before it, so the whole tree is worked out first. */
final class PlainVisit extends Visit {
    private final DepthFirstTree tree;
    private final int vertex;

    private PlainVisit(DepthFirstTree.Rules rules, Moves moves, DepthFirstTree tree, int vertex) {
        super(rules, moves);
        this.tree = tree;
        this.vertex = vertex;
    }

    static Visit first(DepthFirstTree.Rules rules, Moves moves) {
        return new PlainVisit(rules, moves, DepthFirstTree.of(rules), rules.forest() ? NONE : rules.start());
    }

    @Override
    public int vertex() {
        return vertex;
    }

    @Override
    public Path order() {
        return tree.orderAsPath();
    }

    @Override
    public Outcome attempt(int move) {
        int next = target(move);
        if (next == NONE) {
            return TraversalRefusal.WALL;
        }
        if (tree.parent(next) == vertex && tree.isDiscovered(next)) {
            return new PlainVisit(rules, moves, tree, next);
        }
        // The listing tests the mark before it tests the edge.
        return rules.isBarred(vertex, next) && tree.discovered(next) > timeOfTurn(indexOf(move))
                ? TraversalRefusal.UNSEEN
                : TraversalRefusal.VISITED;
    }

    /** The search has its one solution when it discovers its last vertex. */
    @Override
    public boolean isSolution() {
        return vertex == tree.order().get(tree.order().size() - 1);
    }

    @Override
    public BitSet visited(int turn) {
        return tree.discoveredBy(timeOfTurn(turn));
    }

    /** The time at which a turn begins, which is when the last call of an earlier turn has finished. */
    private int timeOfTurn(int turn) {
        for (int earlier = turn - 1; earlier >= 0; earlier--) {
            int child = target(candidate(earlier));
            if (child != NONE && tree.parent(child) == vertex && tree.isDiscovered(child)) {
                return tree.finished(child);
            }
        }
        return vertex == NONE ? 0 : tree.discovered(vertex);
    }

    @Override
    Optional<Snapshot> snapshot(Step step, double progress) {
        return Optional.of(
                switch (step.kind()) {
                    case READY -> Snapshot.at(tree, 0);
                    case FOUND -> ticking(tree.discovered(vertex), 1);
                    case ENTER -> ticking(tree.discovered(vertex), progress);
                    case LEAVE -> ticking(tree.finished(vertex), progress);
                    case REFUSE ->
                        new Snapshot(tree, timeOfTurn(step.turn()), (int) IntStream.rangeClosed(0, step.turn())
                                .filter(turn -> target(candidate(turn)) != NONE)
                                .count());
                });
    }

    /** The clock on its way to a time. Once it is there, no neighbour has been tried at that time yet. */
    private Snapshot ticking(int time, double progress) {
        return progress < 1 ? Snapshot.at(tree, time - 1 + progress) : new Snapshot(tree, time, 0);
    }
}
