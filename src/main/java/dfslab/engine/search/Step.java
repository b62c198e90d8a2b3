package dfslab.engine.search;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One event of the search. The steps before and after it follow from it alone: see {@link Walk}.
 *
 * @param turn how many of the call's candidates were dealt with before this step
 * @param refusal why the move is refused; null for other kinds
 */
public record Step(Kind kind, Call call, int turn, @Nullable Refusal refusal) {
    public enum Kind {
        /** Step 0: the search has not begun. */
        READY,
        ENTER,
        REFUSE,
        FOUND,
        LEAVE;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Step ready(SearchRoot root) {
        return of(Kind.READY, Call.root(root));
    }

    /** A step of any kind but a refusal. */
    public static Step of(Kind kind, Call call) {
        return new Step(kind, call, kind == Kind.LEAVE ? call.state().candidateCount() : 0, null);
    }

    /** Why a step of the kind {@link Kind#REFUSE} rejects its move. */
    public Refusal reason() {
        return requireNonNull(refusal);
    }

    /** The path, including the move that is entered, refused or left. */
    public Path path() {
        return kind == Kind.REFUSE ? call.path().plus(call.state().candidate(turn)) : call.path();
    }

    /** Whether the search is complete after this step. A search that is stopped for good has no such step. */
    public boolean isLast() {
        return kind != Kind.READY
                && isOutermost()
                && Walk.next(this) == null
                && !(kind == Kind.REFUSE && reason().endsSearch());
    }

    /** A dead end is counted when the search leaves it. */
    public boolean isDeadEnd() {
        return kind == Kind.LEAVE && call.isDeadEnd();
    }

    /** The places that are marked visited once this step is done. */
    public BitSet visited() {
        Call caller = call.caller();
        return kind == Kind.LEAVE && caller != null
                ? caller.state().visited(call.index() + 1)
                : call.state().visited(turn);
    }

    /** Whether the steps say the same, though they may belong to different searches. */
    public boolean matches(Step other) {
        return kind == other.kind && Objects.equals(refusal, other.refusal) && path().equals(other.path());
    }

    /** Whether no call is left to return to. The loop over a forest's roots is not entered, and so has no step for leaving it. */
    private boolean isOutermost() {
        Call caller = call.caller();
        return caller == null || !caller.isEntered();
    }
}
