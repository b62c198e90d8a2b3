package dfslab.teach.figure;

import dfslab.engine.search.Step;
import dfslab.engine.search.Subtree;
import java.util.Optional;

/**
 * A node of the search tree, placed in a grid: depth runs to the right, and the current path lies along row 0.
 *
 * @param step the step that enters or refuses it
 * @param subtree its size, where the census knows it
 * @param open whether its children are laid out
 */
public record TreeNode(Step step, int column, int row, Tense tense, Optional<Subtree> subtree, boolean open) {
    public enum Tense {
        PAST,
        CURRENT,
        FUTURE
    }

    public boolean isRefusal() {
        return step.kind() == Step.Kind.REFUSE;
    }

    /** Whether the user can fold or unfold it. */
    public boolean isFoldable() {
        return !isRefusal()
                && tense != Tense.CURRENT
                && subtree.filter(Subtree::whole)
                        .map(known -> known.size().calls() > 1)
                        .orElse(true);
    }
}
