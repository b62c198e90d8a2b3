package dfslab.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The search of a solver that forgets to undo its marks. What such a solver does depends on its history, but it enters
 * each place once, so its whole tree is small enough to be worked out first.
 */
public final class NeverUnmarked implements State {
    /** A state that can pretend that other places are marked. */
    public interface Markable extends State {
        Markable withMarks(BitSet marks);
    }

    private final State state;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<BitSet> marksByTurn = new ArrayList<>();

    public NeverUnmarked(Markable state) {
        this.state = state;
        BitSet marks = state.marks(0);
        for (int turn = 0; turn < state.candidateCount(); turn++) {
            marksByTurn.add(marks);
            Outcome outcome = state.withMarks(marks).attempt(state.candidate(turn));
            if (outcome instanceof Markable next) {
                NeverUnmarked child = new NeverUnmarked(next);
                marks = child.marks(child.candidateCount());
                outcome = child;
            }
            outcomes.add(outcome);
        }
        marksByTurn.add(marks);
    }

    @Override
    public int candidateCount() {
        return state.candidateCount();
    }

    @Override
    public int candidate(int index) {
        return state.candidate(index);
    }

    @Override
    public Outcome attempt(int move) {
        return outcomes.get(indexOf(move));
    }

    @Override
    public boolean isSolution() {
        return state.isSolution();
    }

    @Override
    public BitSet marks(int index) {
        return (BitSet) marksByTurn.get(index).clone();
    }
}
