package dfslab.engine.work;

import dfslab.engine.search.Progress;
import dfslab.engine.text.Failure;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Room for one job. Starting another cancels it, so the newest request always wins. */
public final class Slot {
    private final Scope scope;
    private @Nullable Job<?> job;

    public Slot(Scope scope) {
        this.scope = scope;
    }

    public <T> void start(Work<T> work, Consumer<T> succeeded, Consumer<Failure> failed) {
        start(Urgency.AT_ONCE, work, succeeded, failed);
    }

    public <T> void start(Urgency urgency, Work<T> work, Consumer<T> succeeded, Consumer<Failure> failed) {
        cancel();
        job = scope.start(urgency, work, succeeded, failed);
    }

    public boolean isBusy() {
        return job != null && !job.isOver();
    }

    /** How far the job is, or {@link Progress#UNKNOWN}. */
    public double fraction() {
        return job == null || job.isOver() ? Progress.UNKNOWN : job.fraction();
    }

    public void cancel() {
        if (job != null && !job.isOver()) {
            job.cancel();
        }
        job = null;
    }
}
