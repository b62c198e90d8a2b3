package dfslab;

import dfslab.engine.work.Background;
import dfslab.engine.work.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Background threads and a clock for tests. Nothing runs, and no time passes, until the test says so. */
public final class ManualBackground implements Background, Clock {
    /** Work that has been handed to a thread. */
    public final class Turn {
        private final Callable<?> work;
        private final Consumer<Optional<Throwable>> ended;
        private Optional<Throwable> thrown = Optional.empty();
        private boolean ran;
        private boolean interrupted;

        private Turn(Callable<?> work, Consumer<Optional<Throwable>> ended) {
            this.work = work;
            this.ended = ended;
        }

        public boolean isInterrupted() {
            return interrupted;
        }

        /** Does the work, but leaves its result on the way to the UI thread. */
        public void run() {
            if (!ran) {
                ran = true;
                try {
                    work.call();
                } catch (Exception | OutOfMemoryError e) {
                    thrown = Optional.of(e);
                }
            }
        }

        public void finish() {
            run();
            turns.remove(this);
            ended.accept(thrown);
        }

        public void fail(Throwable error) {
            thrown = ran ? thrown : Optional.of(error);
            ran = true;
            finish();
        }
    }

    private final List<Turn> turns = new ArrayList<>();
    private final List<Runnable> timers = new ArrayList<>();
    private Runnable whileAsleep = () -> {};
    private double now;
    private int releases;

    @Override
    public Runnable start(Callable<?> work, Consumer<Optional<Throwable>> ended) {
        Turn turn = new Turn(work, ended);
        turns.add(turn);
        return () -> turn.interrupted = true;
    }

    @Override
    public void after(double seconds, Runnable action) {
        timers.add(action);
    }

    @Override
    public void releaseMemory() {
        releases++;
    }

    @Override
    public double now() {
        return now;
    }

    @Override
    public void sleep(double seconds) {
        whileAsleep.run();
        now += seconds;
    }

    /** Says what the UI thread does whenever paced work waits. */
    public void whileAsleep(Runnable action) {
        whileAsleep = action;
    }

    public int releases() {
        return releases;
    }

    /** All that holds a thread, oldest first. */
    public List<Turn> turns() {
        return List.copyOf(turns);
    }

    /** The turns that have not been told to stop. */
    public List<Turn> running() {
        return turns.stream().filter(turn -> !turn.interrupted).toList();
    }

    public Turn newest() {
        return turns.get(turns.size() - 1);
    }

    /** Lets the threads that were told to stop do so. */
    public void finishInterrupted() {
        turns().stream().filter(Turn::isInterrupted).forEach(Turn::finish);
    }

    public void finishAll() {
        while (!turns.isEmpty()) {
            turns.get(0).finish();
        }
    }

    public void fireTimers() {
        List<Runnable> due = List.copyOf(timers);
        timers.clear();
        due.forEach(Runnable::run);
    }
}
