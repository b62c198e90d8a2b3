package dfslab.player;

import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.work.Clock;

/**
 * The search, running on a background thread. It hands over its position, and with it the number of paths found, through
 * a mailbox of its own; so the window takes what is new once a frame, and a replaced run cannot write into its successor.
 */
final class Run {
    private static final int STEPS_PER_POST = 4096;
    /** Finer sleeps than this would only wake the thread more often than any screen is drawn. */
    private static final double SHORTEST_SLEEP = 0.004;

    /**
     * What a run hands over.
     *
     * @param over whether the run has ended, at a stop or at an end of the search
     */
    record Post(Position position, boolean over) {}

    private final RunPlan plan;
    private volatile Post post;

    Run(Position from, RunPlan plan) {
        this.plan = plan;
        post = new Post(from, false);
    }

    Post latest() {
        return post;
    }

    /** Runs to a stop or an end of the search. If it is interrupted, another call goes on from the last position posted. */
    Post execute(Clock clock, Progress progress) throws InterruptedException {
        Position position = post.position();
        double begun = clock.now();
        double elapsed = 0;
        for (long shown = 0; ; shown++) {
            double due = plan.pace().applyAsDouble(shown);
            if (due > elapsed) {
                post = new Post(position, false);
                clock.sleep(Math.max(SHORTEST_SLEEP, due - (clock.now() - begun)));
                elapsed = clock.now() - begun;
            }
            progress.report(Progress.UNKNOWN);
            Position next = plan.advance(position);
            position = next == null ? position : next;
            if (next == null || plan.stop().test(position)) {
                post = new Post(position, true);
                return post;
            }
            if (shown % STEPS_PER_POST == 0) {
                letTheWindowDraw();
            }
            if (position.step().kind() == Step.Kind.FOUND || shown % STEPS_PER_POST == 0) {
                post = new Post(position, false);
            }
        }
    }

    /** With two cores, the UI thread and the renderer should come before a search that runs flat out. */
    @SuppressWarnings("ThreadPriorityCheck") // It is only a hint, and nothing relies on it.
    private static void letTheWindowDraw() {
        Thread.yield();
    }
}
