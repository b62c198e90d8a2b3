package dfslab.search;

import java.util.List;
import java.util.function.Consumer;

/** The counting pass of a {@link Census}: it tallies subtrees in search order, and stores the large ones. */
final class Survey {
    private static final int CALLS_PER_REPORT = 512;

    /**
     * How far a survey has come.
     *
     * @param edge the stack of the call entered last, whose subtrees are unfinished; empty once all is counted
     */
    record Reach(Tally known, List<Call> edge) {}

    /** Ends a survey that has run out of room, or has gone as far as it was asked to. */
    static final class Halt extends RuntimeException {
        Halt() {
            super(null, null, false, false);
        }
    }

    private final TallyTable table;
    private final Census.Limits limits;
    private final Consumer<Reach> listener;
    private long steps;
    private long calls;
    private long refusals;
    private long deadEnds;
    private long solutions;
    private long visits;
    private boolean full;

    Survey(TallyTable table, Census.Limits limits, Consumer<Reach> listener) {
        this.table = table;
        this.limits = limits;
        this.listener = listener;
    }

    /** A state without a key is known by the step that enters it, which a descent from the root always knows. */
    static long keyOf(State state, long stepsBefore) {
        long key = state.key();
        return key == State.NO_KEY ? ~stepsBefore : key;
    }

    /** Counts a subtree that was too small to store. */
    static Tally recount(State state) {
        Tally sum = state.isSolution() ? Tally.ENTER.plus(Tally.FOUND) : Tally.ENTER;
        for (int turn = 0; turn < state.candidateCount(); turn++) {
            sum = sum.plus(state.attempt(state.candidate(turn)) instanceof State next ? recount(next) : Tally.REFUSE);
        }
        return sum.plus(sum.calls() == 1 && sum.solutions() == 0 ? Tally.DEAD_END : Tally.LEAVE);
    }

    Tally run(Call root) {
        visit(root);
        return tally();
    }

    private void visit(Call call) {
        State state = call.state();
        Tally before = tally();
        if (call.isEntered()) {
            calls++;
            steps++;
        }
        if (state.isSolution()) {
            solutions++;
            steps++;
        }
        if (full || ++visits % CALLS_PER_REPORT == 0) {
            report(call);
        }
        boolean stuck = !state.isSolution();
        for (int turn = 0; turn < state.candidateCount(); turn++) {
            if (call.attempt(turn) instanceof State next) {
                stuck = false;
                descend(call, turn, next);
            } else {
                refusals++;
                steps++;
            }
        }
        if (call.isEntered()) {
            steps++;
            deadEnds += stuck ? 1 : 0;
            store(state, before);
        }
    }

    private void descend(Call call, int turn, State next) {
        long key = next.key();
        Tally stored = key == State.NO_KEY ? null : table.peek(key);
        // A subtree that would overflow the sum is entered instead, which ends the survey there.
        full |= stored != null && stored.steps() > Long.MAX_VALUE / 2 - steps;
        if (stored == null || full) {
            visit(call.child(turn, next));
            return;
        }
        steps += stored.steps();
        calls += stored.calls();
        refusals += stored.refusals();
        deadEnds += stored.deadEnds();
        solutions += stored.solutions();
    }

    private void store(State state, Tally before) {
        boolean keyed = state.key() != State.NO_KEY;
        if (steps - before.steps() >= (keyed ? limits.smallestKeyed() : limits.smallest())) {
            table.put(keyOf(state, before.steps()), tally().minus(before));
            full |= table.size() >= limits.entries() || (!keyed && steps >= limits.walkedSteps());
        }
    }

    private void report(Call call) {
        listener.accept(new Reach(tally(), call.stack()));
        if (full) {
            throw new Halt();
        }
    }

    private Tally tally() {
        return new Tally(steps, calls, refusals, deadEnds, solutions);
    }
}
