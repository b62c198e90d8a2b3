package dfslab.engine.traversal;

import static dfslab.engine.graph.DepthFirstTree.NONE;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.search.Call;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.State;
import dfslab.engine.search.Step;
import java.util.BitSet;
import java.util.Optional;

/** A search whose moves the user chooses. Its path has every discovery so far, and it backs up by itself where it must. */
final class ChosenVisit extends Visit {
    private final Path order;
    private final DepthFirstTree soFar;

    ChosenVisit(DepthFirstTree.Rules rules, Moves moves, Path order) {
        super(rules, moves);
        this.order = order;
        soFar = DepthFirstTree.following(rules, order.stream().toArray());
    }

    @Override
    public int vertex() {
        return order.last();
    }

    @Override
    public int active() {
        return soFar.active();
    }

    @Override
    public boolean isByHand() {
        return true;
    }

    @Override
    public Path order() {
        return order;
    }

    @Override
    public int candidateCount() {
        return isSolution() ? 0 : super.candidateCount();
    }

    @Override
    public Outcome attempt(int move) {
        int next = target(move);
        if (next == NONE) {
            return TraversalRefusal.WALL;
        }
        return soFar.isDiscovered(next)
                ? TraversalRefusal.VISITED
                : soFar.mayTake(next) ? new ChosenVisit(rules, moves, order.plus(next)) : TraversalRefusal.UNSEEN;
    }

    @Override
    public boolean isSolution() {
        return soFar.isComplete();
    }

    @Override
    public BitSet visited(int turn) {
        return soFar.discoveredBy(soFar.clock());
    }

    @Override
    public boolean hasReturnedFrom(State earlier) {
        return soFar.finished(((Visit) earlier).vertex()) <= soFar.clock();
    }

    /** Leaving a call takes its move back. */
    @Override
    Optional<Snapshot> snapshot(Step step, double progress) {
        Call caller = step.call().caller();
        DepthFirstTree shown =
                step.kind() == Step.Kind.LEAVE && caller != null ? ((ChosenVisit) caller.state()).soFar : soFar;
        return Optional.of(Snapshot.at(shown, shown.clock()));
    }
}
