package dfslab.engine.search;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Depth-first search, one step at a time and in either direction. Nothing is recorded: each step costs one attempt. */
public final class Walk {
    private Walk() {}

    /** The step after this one, or null at the end of the search. */
    public static @Nullable Step next(Step step) {
        Call call = step.call();
        Call caller = call.caller();
        return switch (step.kind()) {
            case READY -> call.isEntered() ? Step.of(Step.Kind.ENTER, call) : begin(call, 0);
            case ENTER -> call.state().isSolution() ? Step.of(Step.Kind.FOUND, call) : begin(call, 0);
            case FOUND -> begin(call, 0);
            case REFUSE -> step.reason().endsSearch() ? null : begin(call, step.turn() + 1);
            case LEAVE -> caller == null ? null : begin(caller, call.index() + 1);
        };
    }

    /** The step before this one, or null when the search has not begun. */
    public static @Nullable Step previous(Step step) {
        Call call = step.call();
        Call caller = call.caller();
        return switch (step.kind()) {
            case READY -> null;
            case ENTER -> caller == null ? Step.of(Step.Kind.READY, call) : endOf(caller, call.index() - 1);
            case FOUND -> Step.of(Step.Kind.ENTER, call);
            case REFUSE, LEAVE -> endOf(call, step.turn() - 1);
        };
    }

    /** The step that enters or refuses a move, unless the move is no candidate. */
    public static Optional<Step> tryMove(Call call, int move) {
        int turn = call.state().indexOf(move);
        return turn < 0 ? Optional.empty() : Optional.of(tryCandidate(call, turn));
    }

    /** The step that enters or refuses a candidate. */
    public static Step tryCandidate(Call call, int turn) {
        return stepFor(call, turn, Step.Kind.ENTER);
    }

    /** The first step of a candidate's turn; when none is left, the call returns. */
    private static @Nullable Step begin(Call call, int turn) {
        if (turn < call.state().candidateCount()) {
            return tryCandidate(call, turn);
        }
        return call.isEntered() ? Step.of(Step.Kind.LEAVE, call) : null;
    }

    /** The last step of a candidate's turn; turn -1 is all that the call does before its loop. */
    private static Step endOf(Call call, int turn) {
        if (turn >= 0) {
            return stepFor(call, turn, Step.Kind.LEAVE);
        }
        if (!call.isEntered()) {
            return Step.of(Step.Kind.READY, call);
        }
        return Step.of(call.state().isSolution() ? Step.Kind.FOUND : Step.Kind.ENTER, call);
    }

    private static Step stepFor(Call call, int turn, Step.Kind ifTaken) {
        Outcome outcome = call.attempt(turn);
        return outcome instanceof State next
                ? Step.of(ifTaken, call.child(turn, next))
                : new Step(Step.Kind.REFUSE, call, turn, (Refusal) outcome);
    }
}
