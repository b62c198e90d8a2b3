package dfslab.engine.search;

import java.util.List;
import java.util.function.Supplier;

/** The threads that can share one piece of work. The engine starts no threads, so each front end supplies these. */
public interface Workers {
    /** No further threads: the caller does all the work. */
    Workers NONE = new Workers() {
        @Override
        public int count() {
            return 1;
        }

        @Override
        public <T> List<T> runAll(List<Supplier<T>> tasks, boolean callerHelps, Runnable whileWaiting) {
            return tasks.stream().map(Supplier::get).toList();
        }
    };

    /** Lets a moment pass, while another thread has what the caller needs. */
    default void idle() {}

    /** How many tasks can run at the same time. */
    int count();

    /**
     * Runs tasks side by side, and returns their results in order. No task is still running when this method ends, even if it throws.
     *
     * @param callerHelps whether the calling thread runs the first task
     * @param whileWaiting is run often on the calling thread, and may throw to stop the tasks
     */
    <T> List<T> runAll(List<Supplier<T>> tasks, boolean callerHelps, Runnable whileWaiting);
}
