package dfslab.engine.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The counting pass of a {@link Census}: it tallies subtrees in search order, and stores the large ones. It keeps its own
 * stack, so it can pause anywhere, and a path may be thousands of moves long.
 */
final class CensusBuilder {
    private static final int CALLS_PER_BATCH = 512;

    /**
     * How far the counting has come.
     *
     * @param edge the stack of the call entered last, whose subtrees are unfinished; empty once all is counted
     * @param deepest the longest path that has been entered
     */
    record Reach(Coverage coverage, List<Call> edge, int deepest) {}

    /** A call whose loop is under way. */
    private static final class Frame {
        final Call call;
        final Tally before;
        final @Nullable Frame caller;
        int turn;
        boolean stuck;

        Frame(Call call, Tally before, @Nullable Frame caller) {
            this.call = call;
            this.before = before;
            this.caller = caller;
        }
    }

    private final Call root;
    private final TallyTable table;
    private final Census.Limits limits;
    private @Nullable Frame top;
    private boolean begun;
    private boolean full;
    private int deepest;
    private long steps;
    private long calls;
    private long refusals;
    private long deadEnds;
    private long solutions;

    CensusBuilder(Call root, TallyTable table, Census.Limits limits) {
        this.root = root;
        this.table = table;
        this.limits = limits;
    }

    /** A state without a key is known by the step that enters it, which a descent from the root always knows. */
    static long keyOf(State state, long stepsBefore) {
        long key = state.key();
        return key == State.NO_KEY ? ~stepsBefore : key;
    }

    /** Counts a batch of calls, and says whether there is more to count. A batch ends just as a call is entered. */
    boolean advance() {
        if (!begun) {
            begun = true;
            enter(root);
        }
        for (int entered = 0; entered < CALLS_PER_BATCH && !full && top != null; entered++) {
            enterNextCall();
        }
        return top != null && !full;
    }

    Reach reach() {
        return begun && top == null
                ? new Reach(new Coverage.Whole(tally()), List.of(), deepest)
                : new Reach(new Coverage.Partial(tally()), top == null ? List.of(root) : top.call.stack(), deepest);
    }

    private void enterNextCall() {
        for (Frame frame = top; frame != null; frame = top) {
            State state = frame.call.state();
            for (int count = state.candidateCount(); frame.turn < count; ) {
                int turn = frame.turn++;
                Outcome outcome = state.attempt(state.candidate(turn));
                if (outcome instanceof State next) {
                    frame.stuck = false;
                    if (!addIfStored(next)) {
                        enter(frame.call.child(turn, next));
                        return;
                    }
                } else {
                    refusals++;
                    steps++;
                    if (((Refusal) outcome).endsSearch()) {
                        top = null;
                        return;
                    }
                }
            }
            leave(frame);
        }
    }

    private void enter(Call call) {
        top = new Frame(call, tally(), top);
        deepest = Math.max(deepest, call.depth());
        if (call.isEntered()) {
            calls++;
            steps++;
        }
        top.stuck = !call.state().isSolution();
        if (!top.stuck) {
            solutions++;
            steps++;
        }
    }

    private boolean addIfStored(State next) {
        long key = next.key();
        Tally stored = key == State.NO_KEY ? null : table.peek(key);
        // A subtree that would overflow the sum is entered instead, which ends the counting there.
        full |= stored != null && stored.steps() > Long.MAX_VALUE / 2 - steps;
        if (stored == null || full) {
            return false;
        }
        steps += stored.steps();
        calls += stored.calls();
        refusals += stored.refusals();
        deadEnds += stored.deadEnds();
        solutions += stored.solutions();
        return true;
    }

    private void leave(Frame frame) {
        top = frame.caller;
        if (!frame.call.isEntered()) {
            return;
        }
        steps++;
        deadEnds += frame.stuck ? 1 : 0;
        State state = frame.call.state();
        boolean keyed = state.key() != State.NO_KEY;
        if (steps - frame.before.steps() >= (keyed ? limits.smallestKeyed() : limits.smallest())) {
            table.put(keyOf(state, frame.before.steps()), tally().minus(frame.before));
            full |= table.size() >= limits.entries() || (!keyed && steps >= limits.walkedSteps());
        }
    }

    private Tally tally() {
        return new Tally(steps, calls, refusals, deadEnds, solutions);
    }
}
