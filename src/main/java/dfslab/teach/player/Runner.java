package dfslab.teach.player;

import dfslab.engine.search.Position;
import dfslab.engine.text.Failure;
import dfslab.engine.work.Clock;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Slot;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position, and at most one run that moves it. It belongs to the UI thread. */
public final class Runner {
    private final Slot slot;
    private final Clock clock;
    private final Consumer<Failure> failed;
    private Position position;
    private @Nullable Run run;
    private Optional<Position> end = Optional.empty();

    public Runner(Scope scope, Clock clock, Consumer<Failure> failed, Position position) {
        slot = new Slot(scope);
        this.clock = clock;
        this.failed = failed;
        this.position = position;
    }

    public Position position() {
        return position;
    }

    /** The final position of a completed run; empty once the user moves. */
    public Optional<Position> end() {
        return end;
    }

    public boolean isTakingShortcuts() {
        return run != null && run.tookShortcut();
    }

    public boolean isRunning() {
        return run != null;
    }

    public void start(RunPlan plan) {
        Run next = new Run(position, plan);
        run = next;
        slot.start(progress -> next.execute(clock, progress), last -> {}, failure -> {
            stop();
            failed.accept(failure);
        });
    }

    /** Stays at the position last taken, which is the one that the user has seen. */
    public void stop() {
        slot.cancel();
        run = null;
    }

    public void moveTo(Position other) {
        stop();
        end = Optional.empty();
        position = other;
    }

    /** Gives the step that is shown its number. */
    void renumber(Position numbered) {
        position = numbered;
    }

    /** Takes what the run has posted, and says whether anything changed. */
    public boolean poll() {
        if (run == null) {
            return false;
        }
        Run.Post post = run.latest();
        boolean changed = post.over() || !post.position().equals(position);
        position = post.position();
        end = post.end();
        if (post.over()) {
            run = null;
        }
        return changed;
    }
}
