package dfslab.teach.tree;

import dfslab.engine.question.CallNote;
import dfslab.engine.search.Call;
import dfslab.engine.search.Step;
import dfslab.engine.search.Tally;
import dfslab.engine.traversal.Visit;
import java.util.Optional;

/**
 * A node of the search tree as it is shown at one step.
 *
 * @param id a hash of its path, which is the same at every step
 * @param parent the index of its parent among the nodes on show, or {@link #NO_PARENT}
 * @param level how far below the root it is
 * @param step the step that enters or refuses it
 * @param size the tally of its subtree, if that is known and may be shown
 */
public record TreeNode(
        long id,
        int parent,
        int level,
        Step step,
        String label,
        CallNote note,
        Kind kind,
        Tense tense,
        Fold fold,
        Optional<Tally> size) {
    public static final int NO_PARENT = -1;

    /** A call counts as a solution once that is found, and as a dead end once it is left. */
    public enum Kind {
        CALL,
        SOLUTION,
        DEAD_END,
        REFUSAL,
        /** A call that pruning saves. */
        SAVED,
        /** The siblings for which the row has no room. Its step is that of the nearest one. */
        MORE
    }

    public enum Tense {
        PAST,
        CURRENT,
        /** The call that the present step returns from. */
        LEAVING,
        FUTURE
    }

    public enum Fold {
        /** It has nothing to fold, or is open without the user's doing. */
        NONE,
        FOLDED,
        UNFOLDED
    }

    static long idOf(long parent, int move) {
        // An odd multiplier with well-mixed bits, as in Fibonacci hashing.
        long mixed = (parent + move + 1) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    boolean isCall() {
        return kind == Kind.CALL || kind == Kind.SOLUTION || kind == Kind.DEAD_END;
    }

    boolean isOnPath() {
        return tense == Tense.CURRENT || tense == Tense.LEAVING;
    }

    /** The outer loop of a forest is no vertex, so it is not drawn, and the trees stand apart. */
    boolean isOuterLoop() {
        return parent == NO_PARENT && isOuterLoop(step.call());
    }

    static boolean isOuterLoop(Call call) {
        return !call.isEntered() && call.state() instanceof Visit;
    }
}
