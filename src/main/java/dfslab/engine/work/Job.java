package dfslab.engine.work;

import dfslab.engine.search.Progress;
import dfslab.engine.search.Workers;
import dfslab.engine.text.Failure;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One piece of work. It ends in one of three ways: it succeeds, it fails, or it is cancelled and is never heard of again. */
public final class Job<T> {
    /** One try at the work, on one thread. */
    private final class Turn implements Progress {
        private final long memory;
        private final Background background;
        private volatile boolean interrupted;
        private volatile @Nullable T result;

        private Runnable interrupt = () -> {};

        Turn(long memory, Background background) {
            this.memory = memory;
            this.background = background;
        }

        T run() throws InterruptedException {
            report(UNKNOWN);
            T made = work.run(this);
            result = made;
            return made;
        }

        @Override
        public void report(double reached) {
            if (interrupted) {
                throw new CancellationException();
            }
            background.checkTime();
            if (reached != fraction) {
                fraction = reached;
            }
        }

        @Override
        public long memory() {
            return memory;
        }

        @Override
        public Workers workers() {
            return background.workers();
        }
    }

    private final Scope scope;
    private final Work<T> work;
    private final Consumer<T> succeeded;
    private final Consumer<Failure> failed;
    private Urgency urgency;
    private @Nullable Turn turn;
    private boolean over;
    /** Read once a frame; posting each report to the UI thread would flood it. */
    private volatile double fraction = Progress.UNKNOWN;

    Job(Scope scope, Urgency urgency, Work<T> work, Consumer<T> succeeded, Consumer<Failure> failed) {
        this.scope = scope;
        this.urgency = urgency;
        this.work = work;
        this.succeeded = succeeded;
        this.failed = failed;
    }

    /** From 0 to 1, or {@link Progress#UNKNOWN}. */
    public double fraction() {
        return fraction;
    }

    public boolean isOver() {
        return over;
    }

    /** Stops the work, and drops its result even if that is already on its way. */
    public void cancel() {
        over = true;
        scope.scheduler().dispatch();
    }

    /** Moves a count to another place in the queue. */
    public void setUrgency(Urgency other) {
        if (other != urgency) {
            urgency = other;
            scope.scheduler().dispatch();
        }
    }

    Urgency urgency() {
        return urgency;
    }

    Scope scope() {
        return scope;
    }

    boolean wantsToRun() {
        return !over && scope.isActive();
    }

    /** True until its thread has let go, even after it is cancelled: it may still hold memory. */
    boolean holdsThread() {
        return turn != null;
    }

    void start(Background background, long memory) {
        Turn next = new Turn(memory, background);
        turn = next;
        next.interrupt = background.start(next::run, thrown -> ended(next, thrown));
    }

    void interrupt() {
        if (turn != null && !turn.interrupted) {
            turn.interrupted = true;
            turn.interrupt.run();
        }
    }

    private void ended(Turn last, Optional<Throwable> error) {
        turn = null;
        T result = last.result;
        // Interrupted work may throw anything on its way out. It stays in the queue.
        Throwable thrown = last.interrupted ? null : error.orElse(null);
        boolean reports = !over && (result != null || thrown != null);
        over |= reports;
        try {
            if (reports && result != null) {
                succeeded.accept(result);
            } else if (reports && thrown != null) {
                fail(thrown);
            }
        } finally {
            scope.scheduler().ended(this);
        }
    }

    private void fail(Throwable thrown) {
        Optional<Failure> failure = Failures.explain(thrown);
        failed.accept(failure.orElseGet(() -> new Failure("error.unexpected")));
        if (failure.isEmpty()) {
            throw new IllegalStateException("Background work failed", thrown);
        }
    }
}
