package dfslab.engine.question;

import dfslab.engine.search.NeverUnmarked;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.State;
import dfslab.engine.text.BadInput;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The options that every problem has.
 *
 * @param prefix the moves that every solution must begin with
 * @param pruning the pruning rules in force
 * @param mystery whether the mistake is left for the user to find, so that nothing may name it
 */
public record Tactics(Path prefix, Set<Refusal> pruning, Optional<Mistake> mistake, boolean mystery) {
    public static final Tactics NONE = new Tactics(Path.EMPTY, Set.of(), Optional.empty());

    public Tactics {
        pruning = Set.copyOf(pruning);
        mystery &= mistake.isPresent();
        if (mistake.isPresent() && !pruning.isEmpty()) {
            throw new BadInput("mistake.with-pruning");
        }
    }

    public Tactics(Path prefix, Set<Refusal> pruning, Optional<Mistake> mistake) {
        this(prefix, pruning, mistake, false);
    }

    public Tactics withPrefix(Path path) {
        return new Tactics(path, pruning, mistake, mystery);
    }

    public Tactics withMystery(boolean on) {
        return new Tactics(prefix, pruning, mistake, on);
    }

    /** Pruning assumes a correct search, so it ends any mistake. */
    public Tactics withPruning(Set<Refusal> rules) {
        return new Tactics(prefix, rules, rules.isEmpty() ? mistake : Optional.empty(), mystery);
    }

    /** A mistake ends any pruning. */
    public Tactics withMistake(Mistake other) {
        return new Tactics(prefix, Set.of(), Optional.of(other));
    }

    public Tactics withoutMistake() {
        return new Tactics(prefix, pruning, Optional.empty());
    }

    /** The prefix alone, which is all of the tactics that changes the true solutions. */
    public Tactics onlyPrefix() {
        return NONE.withPrefix(prefix);
    }

    public boolean prunes(Refusal rule) {
        return pruning.contains(rule);
    }

    public boolean makes(Mistake other) {
        return mistake.equals(Optional.of(other));
    }

    public boolean isFaulty() {
        return mistake.isPresent();
    }

    /** What carries over to a question about another board: the pruning, and the mistake if it is on offer there. */
    public Tactics carriedTo(Question fresh) {
        return new Tactics(
                Path.EMPTY,
                pruning.stream().filter(fresh.pruningRules()::contains).collect(Collectors.toSet()),
                mistake.filter(fresh.mistakes()::contains),
                mystery);
    }

    /** The state to search from: the given one, unless marks are never undone. */
    public State rootFrom(NeverUnmarked.Markable root) {
        return makes(Mistake.Common.NO_UNMARK) ? NeverUnmarked.of(root) : root;
    }
}
