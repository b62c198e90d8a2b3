package dfslab.player;

import dfslab.search.Position;
import org.jspecify.annotations.Nullable;

/** A position, and at most one run that moves it. It belongs to one thread. */
public final class Runner {
    private record Active(Run run, Runnable cancel) {}

    private final Run.Engine engine;
    private Position position;
    private @Nullable Active active;

    public Runner(Run.Engine engine, Position position) {
        this.engine = engine;
        this.position = position;
    }

    public Position position() {
        return position;
    }

    public boolean isRunning() {
        return active != null;
    }

    public void start(Course course) {
        stop();
        Run run = new Run(position, course);
        active = new Active(run, engine.start(run));
    }

    /** Stays at the position last taken, which is the one that the user has seen. */
    public void stop() {
        if (active != null) {
            active.cancel().run();
            active = null;
        }
    }

    public void moveTo(Position other) {
        stop();
        position = other;
    }

    /** Takes what the run has posted, and says whether anything changed. */
    public boolean poll() {
        if (active == null) {
            return false;
        }
        Run.Post post = active.run().latest();
        boolean changed = post.over() || post.position().number() != position.number();
        position = post.position();
        if (post.over()) {
            active = null;
        }
        return changed;
    }
}
