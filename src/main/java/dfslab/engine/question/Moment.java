package dfslab.engine.question;

import dfslab.engine.picture.Role;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.Step;
import java.util.BitSet;
import java.util.Optional;

/**
 * What a board shows at one instant.
 *
 * @param path the step's path, which includes a refused or undone move
 * @param visited the places marked visited
 * @param progress how far the step's animation is, from 0 to 1
 * @param step the step of the search that this is, if it is one
 */
public record Moment(Step.Kind kind, Path path, BitSet visited, double progress, Optional<Step> step) {
    public static Moment of(Step step, double progress) {
        return new Moment(step.kind(), step.path(), step.visited(), progress, Optional.of(step));
    }

    /** A solution that is being drawn move by move; at fraction 1 it is whole. */
    public static Moment drawing(Path solution, double fraction) {
        double moves = fraction * (solution.length() + 1);
        int done = Math.min((int) moves, solution.length());
        Step.Kind kind = done == solution.length() ? Step.Kind.FOUND : Step.Kind.ENTER;
        return new Moment(kind, solution.first(done + 1), new BitSet(), moves - done, Optional.empty());
    }

    /** Why the last move is refused, once its animation has got far enough to say so. */
    public Optional<Refusal> refusal() {
        return step.filter(shown -> kind == Step.Kind.REFUSE && progress >= 0.5).map(Step::reason);
    }

    /** The moves that are wholly drawn. */
    public Path settled() {
        boolean lastIsOn =
                kind == Step.Kind.FOUND || kind == Step.Kind.READY || (kind == Step.Kind.ENTER && progress >= 1);
        return lastIsOn || path.isEmpty() ? path : path.withoutLast();
    }

    /** The moves whose marks are rightly there. Any other mark is one that a faulty search forgot to undo. */
    public Path held() {
        boolean lastIsOff = kind == Step.Kind.REFUSE || (kind == Step.Kind.LEAVE && path.length() > 1);
        return lastIsOff ? path.withoutLast() : path;
    }

    /** How much of the last move is drawn, while it grows or shrinks. */
    public double extent() {
        return kind == Step.Kind.LEAVE ? 1 - progress : progress;
    }

    public Role role() {
        return kind == Step.Kind.FOUND ? Role.FOUND : Role.PATH;
    }
}
