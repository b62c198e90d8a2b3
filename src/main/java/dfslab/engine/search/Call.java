package dfslab.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call of the recursive solver: a node of the search tree. With its callers, it is the call stack. */
public final class Call {
    private final SearchRoot root;
    private final @Nullable Call caller;
    private final int index;
    private final int move;
    private final int depth;
    private final State state;

    private Call(SearchRoot root, @Nullable Call caller, int index, int move, int depth, State state) {
        this.root = root;
        this.caller = caller;
        this.index = index;
        this.move = move;
        this.depth = depth;
        this.state = state;
    }

    public static Call root(SearchRoot root) {
        return new Call(root, null, 0, 0, root.path().length(), root.state());
    }

    /** The call that taking the given candidate makes. */
    public Call child(int index, State next) {
        return new Call(root, this, index, state.candidate(index), depth + 1, next);
    }

    public Outcome attempt(int index) {
        return state.attempt(state.candidate(index));
    }

    /** The calls that this one makes. Each move is tried only when its call is asked for. */
    public Stream<Call> children() {
        return IntStream.range(0, state.candidateCount())
                .mapToObj(turn -> attempt(turn) instanceof State next ? child(turn, next) : null)
                .filter(Objects::nonNull);
    }

    public SearchRoot searchRoot() {
        return root;
    }

    public @Nullable Call caller() {
        return caller;
    }

    /** Which of its caller's candidates this call took. */
    public int index() {
        return index;
    }

    /** The last move of the path, which must have one. */
    public int move() {
        return caller == null ? root.path().last() : move;
    }

    /** The length of the path. */
    public int depth() {
        return depth;
    }

    public State state() {
        return state;
    }

    /** False only for a root that has no enter and leave steps. */
    public boolean isEntered() {
        return caller != null || root.entered();
    }

    public boolean isDeadEnd() {
        if (state.isSolution()) {
            return false;
        }
        for (int turn = 0; turn < state.candidateCount(); turn++) {
            if (attempt(turn) instanceof State) {
                return false;
            }
        }
        return true;
    }

    public Path path() {
        int[] moves = new int[depth];
        Call call = this;
        for (; call.caller != null; call = call.caller) {
            moves[call.depth - 1] = call.move;
        }
        for (int given = 0; given < call.depth; given++) {
            moves[given] = root.path().get(given);
        }
        return new Path(moves);
    }

    /** The calls from the root down to this one. */
    public List<Call> stack() {
        List<Call> stack = new ArrayList<>();
        for (Call call = this; call != null; call = call.caller) {
            stack.add(call);
        }
        Collections.reverse(stack);
        return stack;
    }
}
