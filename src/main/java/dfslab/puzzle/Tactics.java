package dfslab.puzzle;

import dfslab.search.NeverUnmarked;
import dfslab.search.Path;
import dfslab.search.Refusal;
import dfslab.search.State;
import dfslab.text.BadInput;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The options that every puzzle has.
 *
 * @param prefix the moves that every solution must begin with
 * @param pruning the names of the pruning rules in force
 * @param mistake the name of the bug that the search has; empty for none
 */
public record Tactics(Path prefix, Set<String> pruning, String mistake) {
    public static final Tactics NONE = new Tactics(Path.EMPTY, Set.of(), "");
    public static final String NO_UNMARK = "no-unmark";

    public Tactics {
        pruning = Collections.unmodifiableSet(new TreeSet<>(pruning));
        if (!mistake.isEmpty() && !pruning.isEmpty()) {
            throw new BadInput("mistake.with-pruning");
        }
    }

    public Tactics withPrefix(Path path) {
        return new Tactics(path, pruning, mistake);
    }

    /** Pruning assumes a correct search, so it ends any mistake. */
    public Tactics withPruning(Set<String> rules) {
        return new Tactics(prefix, rules, rules.isEmpty() ? mistake : "");
    }

    /** A mistake ends any pruning. */
    public Tactics withMistake(String name) {
        return new Tactics(prefix, name.isEmpty() ? pruning : Set.of(), name);
    }

    public boolean prunes(Refusal rule) {
        return pruning.contains(rule.reason());
    }

    public boolean makes(String name) {
        return mistake.equals(name);
    }

    public boolean isFaulty() {
        return !mistake.isEmpty();
    }

    /** These tactics, less a mistake that is not on offer. */
    public Tactics limitedTo(List<String> mistakes) {
        return mistakes.contains(mistake) ? this : withMistake("");
    }

    /** The root to search from: the given one, unless marks are never undone. */
    public State rootFrom(NeverUnmarked.Markable root) {
        return makes(NO_UNMARK) ? new NeverUnmarked(root) : root;
    }
}
