package dfslab.engine.traversal;

import static dfslab.engine.graph.DepthFirstTree.NONE;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.question.Mistake;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A call of a search that has a mistake. Only small boards are given one, so the faulty program is run once, and its tree is kept. */
final class FaultyVisit extends Visit {
    /** What the calls of one run share. */
    private static final class Run {
        final boolean marksOnPush;
        final BitSet marked = new BitSet();
        final List<FaultyVisit> entered = new ArrayList<>();
        boolean overflowed;

        Run(boolean marksOnPush) {
            this.marksOnPush = marksOnPush;
        }
    }

    private final Run run;
    private final int vertex;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<BitSet> marksByTurn = new ArrayList<>();

    private FaultyVisit(DepthFirstTree.Rules rules, Moves moves, Run run, int vertex) {
        super(rules, moves);
        this.run = run;
        this.vertex = vertex;
    }

    static FaultyVisit first(DepthFirstTree.Rules rules, Moves moves, Mistake mistake) {
        return new FaultyVisit(
                        rules,
                        moves,
                        new Run(mistake == TraversalMistake.MARK_ON_PUSH),
                        rules.forest() ? NONE : rules.start())
                .explore(rules.forest() ? 0 : 1);
    }

    boolean overflows() {
        return run.overflowed;
    }

    private FaultyVisit explore(int depth) {
        if (vertex != NONE) {
            run.marked.set(vertex);
            run.entered.add(this);
        }
        BitSet markedBefore = (BitSet) run.marked.clone();
        if (vertex != NONE && run.marksOnPush) {
            rules.moves()
                    .successors(vertex)
                    .filter(next -> !rules.isBarred(vertex, next))
                    .forEach(run.marked::set);
        }
        marksByTurn.add((BitSet) run.marked.clone());
        for (int turn = 0; turn < super.candidateCount() && !run.overflowed; turn++) {
            outcomes.add(tryToEnter(target(candidate(turn)), markedBefore, depth));
            marksByTurn.add((BitSet) run.marked.clone());
        }
        return this;
    }

    private Outcome tryToEnter(int next, BitSet markedBefore, int depth) {
        if (next == NONE) {
            return TraversalRefusal.WALL;
        }
        if (vertex == NONE ? run.marked.get(next) : run.marksOnPush && markedBefore.get(next)) {
            return TraversalRefusal.VISITED;
        }
        if (rules.isBarred(vertex, next)) {
            return TraversalRefusal.UNSEEN;
        }
        // A path with more vertices than the graph has is going round in circles.
        run.overflowed = depth > rules.moves().size() + 1;
        return run.overflowed ? TraversalRefusal.OVERFLOW : new FaultyVisit(rules, moves, run, next).explore(depth + 1);
    }

    @Override
    public int vertex() {
        return vertex;
    }

    @Override
    public Path order() {
        return Path.of(run.entered.stream().mapToInt(FaultyVisit::vertex).toArray());
    }

    @Override
    public int candidateCount() {
        return outcomes.size();
    }

    @Override
    public Outcome attempt(int move) {
        return outcomes.get(indexOf(move));
    }

    @Override
    public boolean isSolution() {
        return !run.overflowed && equals(run.entered.get(run.entered.size() - 1));
    }

    @Override
    public BitSet visited(int turn) {
        return (BitSet) marksByTurn.get(turn).clone();
    }

    @Override
    Optional<Snapshot> snapshot(Step step, double progress) {
        return Optional.empty();
    }
}
