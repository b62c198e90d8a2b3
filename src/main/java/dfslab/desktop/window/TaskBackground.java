package dfslab.desktop.window;

import dfslab.engine.search.Workers;
import dfslab.engine.work.Background;
import dfslab.io.system.ThreadWorkers;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.concurrent.Task;

/** Runs each piece of work in a JavaFX {@link Task} on a thread of its own. */
final class TaskBackground implements Background {
    /** Giving back less than this is not worth a full collection's pause. */
    private static final long WORTH_RELEASING = 256 << 20;

    private final ExecutorService threads =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 10, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(work, "dfs-lab-job");
                thread.setDaemon(true);
                return thread;
            });
    private volatile long heapAtRest = Runtime.getRuntime().totalMemory();

    @Override
    public Runnable start(Callable<?> work, Consumer<Optional<Throwable>> ended) {
        Task<Object> task = new Task<>() {
            @Override
            protected Object call() throws Exception {
                return work.call();
            }
        };
        // A task reports its cancellation at once, while its thread may still hold memory.
        threads.execute(() -> {
            task.run();
            Platform.runLater(() -> ended.accept(Optional.ofNullable(task.getException())));
        });
        return task::cancel;
    }

    @Override
    public void after(double seconds, Runnable action) {
        CompletableFuture.delayedExecutor(Math.round(1000 * seconds), TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(action);
    }

    /** Java shrinks its heap only in a collection, and a window at rest causes none. */
    @Override
    public void releaseMemory() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() > heapAtRest + WORTH_RELEASING) {
            heapAtRest = runtime.totalMemory();
            threads.execute(() -> {
                System.gc();
                heapAtRest = runtime.totalMemory();
            });
        }
    }

    @Override
    public Workers workers() {
        return ThreadWorkers.INSTANCE;
    }
}
