package dfslab.engine.search;

import java.util.Arrays;

/** Counts a subtree that was too small for the census to store. A small subtree may still be too deep for recursion. */
final class Recount {
    private Recount() {}

    static Tally of(State first) {

        State[] states = {first, first, first, first, first, first, first, first};
        int[] turns = new int[states.length];
        long calls = 1;
        long refusals = 0;
        long deadEnds = 0;
        long solutions = first.isSolution() ? 1 : 0;
        boolean stuck = solutions == 0;
        for (int top = 0; top >= 0; ) {
            State state = states[top];
            if (turns[top] == state.candidateCount()) {
                deadEnds += stuck ? 1 : 0;
                stuck = false;
                top--;
            } else if (state.attempt(state.candidate(turns[top]++)) instanceof State next) {
                if (++top == states.length) {
                    states = Arrays.copyOf(states, 4 * top);
                    turns = Arrays.copyOf(turns, 4 * top);
                }
                states[top] = next;
                turns[top] = 0;
                calls++;
                stuck = !next.isSolution();
                solutions += stuck ? 0 : 1;
            } else {
                refusals++;
            }
        }
        return Tally.ofSubtree(calls, refusals, deadEnds, solutions);
    }
}
