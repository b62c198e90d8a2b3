package dfslab.player;

import dfslab.scene.Place;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.SearchRoot;
import dfslab.search.Step;
import dfslab.work.Clock;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The search, running on a background thread. It hands over its position, and with it the number of paths found, through
 * a mailbox of its own; so the window takes what is new once a frame, and a replaced run cannot write into its successor.
 */
final class Run {
    private static final int STEPS_PER_POST = 4096;
    /** After so many steps that show nothing, a run takes its shortcut. */
    private static final int PATIENCE = 20_000;

    /** Finer sleeps than this would only wake the thread more often than any screen is drawn. */
    private static final double SHORTEST_SLEEP = 0.004;

    /**
     * What a run hands over.
     *
     * @param over whether the run has ended, at a stop or at an end of the search
     * @param end where the search ends, if the run has gone forward to there
     */
    record Post(Position position, boolean over, Optional<Position> end) {
        Post(Position position) {
            this(position, false, Optional.empty());
        }
    }

    private final RunPlan plan;
    private volatile Post post;
    private volatile boolean tookShortcut;

    Run(Position from, RunPlan plan) {
        this.plan = plan;
        post = new Post(from);
    }

    Post latest() {
        return post;
    }

    boolean tookShortcut() {
        return tookShortcut;
    }

    /** Runs to a stop or an end of the search. If it is interrupted, another call goes on from the last position posted. */
    Post execute(Clock clock, Progress progress) throws InterruptedException {
        Position shown = post.position();
        Position position = shown;
        double begun = clock.now();
        double elapsed = 0;
        long count = 0;
        long wandered = 0;
        for (long steps = 1; ; steps++) {
            progress.report(Progress.UNKNOWN);
            Position next = plan.forward() ? position.next() : position.previous();
            if (++wandered % PATIENCE == 0 && next != null) {
                next = leap(position, next, progress);
            }
            if (next == null) {
                boolean stays = plan.endsOnSolution() && shown.step().kind() == Step.Kind.FOUND;
                post = new Post(
                        stays ? shown : position, true, Optional.of(position).filter(end -> plan.forward()));
                return post;
            }
            position = next;
            if (plan.stop().test(position)) {
                post = new Post(position, true, Optional.empty());
                return post;
            }
            if (steps % STEPS_PER_POST == 0) {
                post = new Post(shown);
                letTheWindowDraw();
            }
            if (plan.shows().test(position.step())) {
                shown = position;
                wandered = 0;
                double due = plan.pace().applyAsDouble(++count);
                if (due > elapsed) {
                    post = new Post(shown);
                    clock.sleep(Math.max(SHORTEST_SLEEP, due - (clock.now() - begun)));
                    elapsed = clock.now() - begun;
                }
            }
        }
    }

    /** The nearest solution, or null if there is none. Without an index, it is just the next step. */
    private @Nullable Position leap(Position from, Position next, Progress progress) {
        Optional<BigInteger> size = plan.shortcut().flatMap(LiveIndex::offered);
        BigInteger number = from.nearestSolution(plan.forward());
        if (size.isEmpty()) {
            return next;
        }
        if (number.signum() <= 0 || number.compareTo(size.get()) > 0) {
            return null;
        }
        SearchRoot root = from.step().call().searchRoot();
        Optional<Position> solution = plan.shortcut()
                .orElseThrow()
                .ask((index, part) -> new Place.AtSolution(number).findIn(index, root, part), progress);
        tookShortcut = solution.isPresent();
        return solution.orElse(next);
    }

    /** With two cores, the UI thread and the renderer should come before a search that runs flat out. */
    @SuppressWarnings("ThreadPriorityCheck") // It is only a hint, and nothing relies on it.
    private static void letTheWindowDraw() {
        Thread.yield();
    }
}
