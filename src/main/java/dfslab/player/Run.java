package dfslab.player;

import dfslab.search.Position;
import dfslab.search.Step;

/**
 * The search, running on a background thread. It hands over its position, and with it the number of paths found, through
 * a mailbox of its own; so the window takes what is new once a frame, and a replaced run cannot write into its successor.
 */
public final class Run {
    private static final int STEPS_PER_POST = 4096;
    /** Finer sleeps than this would only wake the thread more often than any screen is drawn. */
    private static final double SHORTEST_SLEEP = 0.004;

    /** Starts runs. */
    public interface Engine {
        /** Returns what cancels the run, by interrupting its thread. */
        Runnable start(Run run);
    }

    /**
     * What a run hands over.
     *
     * @param over whether the run has ended, at a stop or at an end of the search
     */
    public record Post(Position position, boolean over) {}

    private final Course course;
    private volatile Post post;

    Run(Position from, Course course) {
        this.course = course;
        post = new Post(from, false);
    }

    Post latest() {
        return post;
    }

    public void execute(Clock clock) throws InterruptedException {
        Position position = post.position();
        double begun = clock.now();
        double elapsed = 0;
        try {
            for (long shown = 0; ; shown++) {
                double due = course.pace().applyAsDouble(shown);
                if (due > elapsed) {
                    post = new Post(position, false);
                    clock.sleep(Math.max(SHORTEST_SLEEP, due - (clock.now() - begun)));
                    elapsed = clock.now() - begun;
                }
                Position next = course.advance(position);
                if (next == null) {
                    return;
                }
                position = next;
                if (course.stop().test(position)) {
                    return;
                }
                if (shown % STEPS_PER_POST == 0) {
                    letTheWindowDraw();
                }
                if (position.step().kind() == Step.Kind.FOUND || shown % STEPS_PER_POST == 0) {
                    post = new Post(position, false);
                    if (Thread.interrupted()) {
                        throw new InterruptedException();
                    }
                }
            }
        } finally {
            post = new Post(position, true);
        }
    }

    /** With two cores, the UI thread and the renderer should come before a search that runs flat out. */
    @SuppressWarnings("ThreadPriorityCheck") // It is only a hint, and nothing relies on it.
    private static void letTheWindowDraw() {
        Thread.yield();
    }
}
