package dfslab.engine.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * The search of a solver that forgets to undo its marks. What such a solver does depends on its history, but it enters
 * each place once, so its whole tree is small enough to be worked out first.
 */
public final class NeverUnmarked implements State {
    /** A state that can pretend that other places are marked. */
    public interface Markable extends State {
        Markable withVisited(BitSet visited);
    }

    private final Markable state;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<BitSet> visitedByTurn = new ArrayList<>();

    private NeverUnmarked(Markable state) {
        this.state = state;
        visitedByTurn.add(state.visited(0));
    }

    /** Works out the whole tree, with a stack of its own because a path may be thousands of moves long. */
    public static State of(Markable first) {
        NeverUnmarked root = new NeverUnmarked(first);
        Deque<NeverUnmarked> stack = new ArrayDeque<>(List.of(root));
        while (!stack.isEmpty()) {
            NeverUnmarked call = stack.element();
            int turn = call.outcomes.size();
            BitSet visited = call.visitedByTurn.get(turn);
            if (turn == call.candidateCount()) {
                stack.pop();
                if (!stack.isEmpty()) {
                    // The bug: the caller goes on with the marks that this call leaves behind.
                    stack.element().visitedByTurn.add(visited);
                }
                continue;
            }
            Outcome outcome = call.state.withVisited(visited).attempt(call.candidate(turn));
            if (outcome instanceof Markable next) {
                stack.push(new NeverUnmarked(next));
                call.outcomes.add(stack.element());
            } else {
                call.outcomes.add(outcome);
                call.visitedByTurn.add(visited);
            }
        }
        return root;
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
    public BitSet visited(int index) {
        return (BitSet) visitedByTurn.get(index).clone();
    }
}
