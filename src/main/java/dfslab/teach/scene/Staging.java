package dfslab.teach.scene;

import dfslab.engine.question.Question;
import dfslab.engine.question.Search;
import dfslab.engine.traversal.Traversal;
import java.util.HashSet;
import java.util.Set;

/**
 * How a scene is put before a class.
 *
 * @param hidden whether the total, the hints and the results not yet found are concealed
 * @param until the step, or in Explore the solution, up to which a clicker goes before it turns the page; 0 for none
 * @param reveals whether a clicker's last click on the page reveals the answers
 * @param round how many questions a round of Predict has
 * @param extras what the tree shows besides the calls
 */
public record Staging(boolean hidden, long until, boolean reveals, int round, Set<TreeExtra> extras) {
    public static final Staging PLAIN = new Staging(false, 0, false, 10, Set.of());

    public enum TreeExtra {
        REFUSALS,
        /** The branches that the pruning rules save. */
        PRUNED,
        /** The back, forward and cross edges of a depth-first search. */
        EDGES,
        /** The times of a depth-first search, as nested intervals. */
        TIMES;

        public boolean isOfferedFor(Search search) {
            return switch (this) {
                case REFUSALS -> search instanceof Question;
                case PRUNED ->
                    search instanceof Question question
                            && !question.pruningRules().isEmpty();
                case EDGES, TIMES ->
                    search instanceof Traversal traversal
                            && !traversal.tactics().isFaulty();
            };
        }
    }

    public Staging withHidden(boolean on) {
        return new Staging(on, until, reveals && on, round, extras);
    }

    public Staging withUntil(long last) {
        return new Staging(hidden, last, reveals, round, extras);
    }

    /** Hides the answers until the last click. */
    public Staging revealing() {
        return new Staging(true, until, true, round, extras);
    }

    public Staging withRound(int questions) {
        return new Staging(hidden, until, reveals, questions, extras);
    }

    public Staging toggled(TreeExtra extra) {
        Set<TreeExtra> others = new HashSet<>(extras);
        if (!others.remove(extra)) {
            others.add(extra);
        }
        return new Staging(hidden, until, reveals, round, Set.copyOf(others));
    }
}
