package dfslab.search;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The solutions of a search in order, found as they are asked for and never stored. */
public final class Solutions {
    private static final int STEPS_PER_REPORT = 4096;
    /** After this many steps without a solution, a census that skips barren subtrees is worth taking. */
    private static final long BARREN = 1 << 22;

    private final Progress progress;
    private @Nullable Census census;
    private @Nullable Step step;
    private long passed;

    /** @param skip how many solutions to pass over first */
    public Solutions(SearchRoot root, long skip, Progress progress) {
        this.progress = progress;
        step = Step.ready(root);
        if (skip > 0) {
            jumpTo(root, skip);
        }
    }

    private Solutions() {
        progress = Progress.NONE;
    }

    public static Solutions none() {
        return new Solutions();
    }

    /** The next solution, or null when there are no more. */
    public @Nullable Path next() {
        for (long walked = 1; step != null; walked++) {
            step = Walk.next(step);
            if (walked % STEPS_PER_REPORT == 0) {
                skipBarrenStretch(walked);
            }
            if (step != null && step.kind() == Step.Kind.FOUND) {
                passed++;
                return step.path();
            }
        }
        return null;
    }

    /** Goes to the step before the next solution, where a census can tell which that is. */
    private void skipBarrenStretch(long walked) {
        progress.report(Progress.UNKNOWN);
        if (step == null || step.kind() == Step.Kind.FOUND) {
            return;
        }
        SearchRoot root = step.call().searchRoot();
        if (walked == BARREN && root.state().key() != State.NO_KEY) {
            long wanted = 2 * passed + 1;
            take(root, known -> known.solutions() >= wanted);
        }
        if (census != null && passed < census.coverage().reached().solutions()) {
            step = Walk.previous(
                    census.tree().solution(passed + 1).orElseThrow().step());

        } else if (census != null && census.coverage().isWhole()) {
            step = null;
        }
    }

    private void jumpTo(SearchRoot root, long solution) {
        Census taken = take(root, known -> known.solutions() >= solution);
        if (taken.coverage().reached().solutions() >= solution) {
            step = taken.tree().solution(solution).orElseThrow().step();
            passed = solution;
        } else if (taken.coverage().isWhole()) {
            step = null;
        } else {
            throw new OutOfReach(taken.coverage());
        }
    }

    private Census take(SearchRoot root, Predicate<Tally> enough) {
        census = null;
        Census taken = new Census(root, Census.Limits.within(progress));
        taken.take(progress, enough);
        census = taken;
        return taken;
    }

    /** Counts the solutions by finding each: the slow count that the fast ones are held against. */
    public static long count(SearchRoot root, Progress progress) {
        Solutions solutions = new Solutions(root, 0, progress);
        while (solutions.next() != null) {
            progress.report(Progress.UNKNOWN);
        }
        return solutions.passed;
    }
}
