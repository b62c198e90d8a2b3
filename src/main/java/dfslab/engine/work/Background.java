package dfslab.engine.work;

import dfslab.engine.search.Workers;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** The threads behind the UI thread. The window makes them of JavaFX tasks; tests finish the work by hand, in any order. */
public interface Background {
    /**
     * Runs work on another thread. Once that thread has let go of it, {@code ended} hears on the UI thread, exactly once,
     * what the work has thrown, if anything.
     *
     * @return what interrupts the work; if it has not begun by then, it may never run
     */
    Runnable start(Callable<?> work, Consumer<Optional<Throwable>> ended);

    /** Runs an action on the UI thread after a delay. */
    void after(double seconds, Runnable action);

    /** Hands the memory that finished work has left behind back to the system. */
    void releaseMemory();

    /** Whether the UI thread is so slow that even quick work should wait, unless the headline needs it. */
    default boolean defersQuickWork() {
        return false;
    }

    /** Is called whenever work reports. A front end that has no threads may throw, to get its own thread back. */
    default void checkTime() {}

    /** The threads that a large count may share its work among. */
    default Workers workers() {
        return Workers.NONE;
    }
}
