package dfslab.io.system;

import dfslab.engine.search.Workers;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Shares work among this computer's processors. */
public enum ThreadWorkers implements Workers {
    INSTANCE;

    public static final String THREAD_NAME = "dfs-lab-worker";
    private static final int WAIT_MILLIS = 10;
    private static final int IDLE_SECONDS = 1;

    /** Most commands need no second thread, so the pool is made on first use. */
    private static final class Pool {
        static final ExecutorService THREADS = new ThreadPoolExecutor(
                0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), task -> {
                    Thread thread = new Thread(task, THREAD_NAME);
                    thread.setDaemon(true);
                    return thread;
                });
    }

    @Override
    public int count() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public <T> List<T> runAll(List<Supplier<T>> tasks, boolean callerHelps, Runnable whileWaiting) {
        List<FutureTask<T>> futures =
                tasks.stream().map(task -> new FutureTask<>(task::get)).toList();
        Semaphore ended = new Semaphore(0);
        int started = 0;
        try {
            for (FutureTask<T> future : futures.subList(callerHelps ? 1 : 0, futures.size())) {
                Pool.THREADS.execute(() -> {
                    future.run();
                    ended.release();
                });
                started++;
            }
            if (callerHelps) {
                futures.get(0).run();
            }
            return futures.stream().map(future -> await(future, whileWaiting)).toList();
        } finally {
            // Waiting for cancelled tasks makes sure that their tables are garbage when the caller goes on.
            futures.forEach(future -> future.cancel(true));
            ended.acquireUninterruptibly(started);
        }
    }

    /** Returns a task's result, or throws what the task threw. */
    private static <T> T await(Future<T> task, Runnable whileWaiting) {
        while (true) {
            try {
                return task.get(WAIT_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                whileWaiting.run();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
            }
        }
    }

    @Override
    public void idle() {
        LockSupport.parkNanos(200_000);
    }
}
