package dfslab.ui.model;

import dfslab.player.Clock;
import dfslab.player.Run;
import dfslab.scene.Place;
import dfslab.search.OutOfReach;
import dfslab.search.Progress;
import dfslab.text.Failure;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.concurrent.Task;

/** Long work on a background thread. Its result reaches the UI thread unless it was cancelled first. */
public final class Job<T> extends Task<T> {
    /** A search recurses once for each vertex of a path. */
    private static final long STACK_BYTES = 32 << 20;

    private static final ExecutorService THREADS =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 10, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(null, work, "dfs-lab-job", STACK_BYTES);
                thread.setDaemon(true);
                return thread;
            });

    public interface Work<T> {
        T run(Progress progress) throws InterruptedException;
    }

    private final Work<T> work;
    private final Consumer<T> done;
    private final Consumer<Failure> failed;
    /** Read once a frame; Task's own progress would post to the UI thread at every report. */
    private volatile double fraction = Progress.UNKNOWN;

    private boolean abandoned;

    private Job(Work<T> work, Consumer<T> done, Consumer<Failure> failed) {
        this.work = work;
        this.done = done;
        this.failed = failed;
    }

    public static <T> Job<T> start(Work<T> work, Consumer<T> done, Consumer<Failure> failed) {
        Job<T> job = new Job<>(work, done, failed);
        THREADS.execute(job);
        return job;
    }

    /** The player's engine: each run of the search is a task of its own. Returns what cancels it. */
    public static Runnable run(Run run) {
        return startForEffect(progress -> {
            run.execute(Clock.SYSTEM);
            return run;
        });
    }

    /** Starts work whose result nobody needs, and whose failure is unexpected. Returns what cancels it. */
    public static Runnable startForEffect(Work<?> work) {
        return start(work, ended -> {}, failure -> {
            throw failure;
        })::abandon;
    }

    public double fraction() {
        return fraction;
    }

    /** Cancels the work, and drops its result even if that is already on its way. */
    public void abandon() {
        abandoned = true;
        cancel();
    }

    @Override
    protected T call() throws InterruptedException {
        return work.run(reached -> {
            if (isCancelled()) {
                throw new CancellationException();
            }
            fraction = reached;
        });
    }

    @Override
    protected void succeeded() {
        if (!abandoned) {
            done.accept(getValue());
        }
    }

    @Override
    protected void failed() {
        Throwable cause = getException();
        if (abandoned) {
            return;
        }
        if (cause instanceof Failure failure) {
            failed.accept(failure);
        } else if (cause instanceof OutOfReach beyond) {
            failed.accept(new Failure(Place.beyond(beyond.known(), false)));
        } else if (cause instanceof OutOfMemoryError) {
            failed.accept(Failure.outOfMemory());
        } else {
            failed.accept(new Failure("error.unexpected"));
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), cause);
        }
    }
}
