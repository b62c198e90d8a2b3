package dfslab.engine.traversal;

import static dfslab.engine.graph.DepthFirstTree.NONE;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import dfslab.engine.search.Step;
import java.util.Optional;

/** A state of a plain depth-first search: the call for one vertex, or the outer loop of a forest. */
public abstract class Visit implements State {
    final DepthFirstTree.Rules rules;
    final Moves moves;

    Visit(DepthFirstTree.Rules rules, Moves moves) {
        this.rules = rules;
        this.moves = moves;
    }

    public static Visit of(Call call) {
        return (Visit) call.state();
    }

    /** The vertices of a call and its callers, from the outermost. */
    public static Path verticesOf(Call call) {
        return Path.of(call.stack().stream()
                .mapToInt(each -> of(each).vertex())
                .filter(vertex -> vertex != NONE)
                .toArray());
    }

    /** The vertex that the call has entered; {@code NONE} for the outer loop. */
    public abstract int vertex();

    /** The vertex whose neighbours are tried next; {@code NONE} if a new tree has to be started. */
    public int active() {
        return vertex();
    }

    public boolean isByHand() {
        return false;
    }

    /** The vertices in the order in which the search enters them. */
    public abstract Path order();

    /** How far the search has come in one of this call's steps. It is empty for a faulty search, which has no times or edge classes. */
    abstract Optional<Snapshot> snapshot(Step step, double progress);

    /** The vertex that a move leads to, or {@code NONE} at a wall. */
    public final int target(int move) {
        return moves.target(active(), move);
    }

    @Override
    public int candidateCount() {
        return active() == NONE ? rules.moves().size() : moves.count(active());
    }

    /** The outer loop tries the start first, and then the other vertices in their order. */
    @Override
    public final int candidate(int turn) {
        return active() != NONE
                ? moves.move(active(), turn)
                : moves.rootMove(turn == 0 ? rules.start() : turn <= rules.start() ? turn - 1 : turn);
    }

    final SearchRoot asRoot() {
        return new SearchRoot(this, vertex() == NONE ? Path.EMPTY : moves.firstPath(rules.start()), vertex() != NONE);
    }
}
