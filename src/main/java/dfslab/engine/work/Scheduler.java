package dfslab.engine.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Decides which jobs run, and shares out the memory. Only one count runs at a time: the most urgent, and of equals the
 * oldest. It gets most of the heap, and the next one does not begin until it has let go of that.
 */
public final class Scheduler {
    private static final int PERCENT_FOR_THE_COUNT = 60;
    private static final int PERCENT_FOR_AN_INDEX = 40;
    private static final int PERCENT_FOR_OTHER_WORK = 20;

    private final Background background;
    private final long heap;
    private final Runnable changed;
    private final List<Job<?>> jobs = new ArrayList<>();
    private boolean closed;

    /**
     * @param heap the bytes that the whole program may use
     * @param changed hears when a job has ended
     */
    public Scheduler(Background background, long heap, Runnable changed) {
        this.background = background;
        this.heap = heap;
        this.changed = changed;
    }

    public Scope newScope() {
        return new Scope(this, null);
    }

    void after(double seconds, Runnable action) {
        background.after(seconds, () -> {
            if (!closed) {
                action.run();
            }
        });
    }

    boolean defersQuickWork() {
        return background.defersQuickWork();
    }

    long memoryForAnIndex() {
        return heap / 100 * PERCENT_FOR_AN_INDEX;
    }

    /** Cancels every job. */
    public void close() {
        closed = true;
        cancelAll(job -> true);
    }

    void cancelAll(Predicate<Job<?>> which) {
        // Last first, so that no job in the queue is started only to be cancelled.
        List<Job<?>> doomed = new ArrayList<>(jobs.stream().filter(which).toList());
        Collections.reverse(doomed);
        doomed.forEach(Job::cancel);
    }

    void add(Job<?> job) {
        jobs.add(job);
        dispatch();
    }

    void ended(Job<?> job) {
        dispatch();
        if (!isCounting() && (takesTurns(job) || jobs.isEmpty())) {
            background.releaseMemory();
        }
        changed.run();
    }

    /** Interrupts the jobs that should not be running, and starts those that should. */
    void dispatch() {
        jobs.removeIf(job -> job.isOver() && !job.holdsThread());
        Optional<Job<?>> mostUrgent = jobs.stream()
                .filter(job -> takesTurns(job) && job.wantsToRun())
                .min(Comparator.comparing(Job::urgency));
        for (Job<?> job : jobs) {
            if (takesTurns(job) ? !mostUrgent.equals(Optional.of(job)) : !job.wantsToRun()) {
                job.interrupt();
            } else if (!job.holdsThread() && !(takesTurns(job) && isCounting())) {
                job.start(background, heap / 100 * (takesTurns(job) ? PERCENT_FOR_THE_COUNT : PERCENT_FOR_OTHER_WORK));
            }
        }
    }

    private boolean isCounting() {
        return jobs.stream().anyMatch(job -> takesTurns(job) && job.holdsThread());
    }

    private static boolean takesTurns(Job<?> job) {
        return job.urgency() != Urgency.AT_ONCE;
    }
}
