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
    public Solutions(Puzzle puzzle, long skip, Progress progress) {
        this.progress = progress;
        step = Step.ready(puzzle);
        if (skip > 0) {
            jumpTo(puzzle, skip);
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
        Puzzle puzzle = step.call().puzzle();
        if (walked == BARREN && puzzle.root().key() != State.NO_KEY) {
            long wanted = 2 * passed + 1;
            take(puzzle, known -> known.solutions() >= wanted);
        }
        if (census != null && passed < census.known().solutions()) {
            step = Walk.previous(
                    census.tree().solution(passed + 1).orElseThrow().step());

        } else if (census != null && census.isComplete()) {
            step = null;
        }
    }

    private void jumpTo(Puzzle puzzle, long solution) {
        Census taken = take(puzzle, known -> known.solutions() >= solution);
        if (taken.known().solutions() >= solution) {
            step = taken.tree().solution(solution).orElseThrow().step();
            passed = solution;
        } else if (taken.isComplete()) {
            step = null;
        } else {
            throw new OutOfReach(taken.known());
        }
    }

    private Census take(Puzzle puzzle, Predicate<Tally> enough) {
        census = null;
        Census taken = new Census(puzzle, Census.Limits.ofHeap());
        taken.take(progress, enough);
        census = taken;
        return taken;
    }

    /** Counts the solutions by finding each: the slow count that the fast ones are held against. */
    public static long count(Puzzle puzzle, Progress progress) {
        Solutions solutions = new Solutions(puzzle, 0, progress);
        while (solutions.next() != null) {
            progress.report(Progress.UNKNOWN);
        }
        return solutions.passed;
    }
}
