package dfslab.engine.work;

import dfslab.engine.text.Failure;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The jobs of one owner, such as a tab, which are suspended or cancelled together. */
public final class Scope {
    private final Scheduler scheduler;
    private final @Nullable Scope parent;
    private boolean suspended;

    Scope(Scheduler scheduler, @Nullable Scope parent) {
        this.scheduler = scheduler;
        this.parent = parent;
    }

    /** A part of this scope, which can be cancelled alone. */
    public Scope newScope() {
        return new Scope(scheduler, this);
    }

    /** A scope that goes on while this one is suspended, for work that must not run twice. */
    public Scope apart() {
        return scheduler.newScope();
    }

    /** Runs an action later, on the UI thread. */
    public void after(double seconds, Runnable action) {
        scheduler.after(seconds, action);
    }

    public <T> Job<T> start(Urgency urgency, Work<T> work, Consumer<T> succeeded, Consumer<Failure> failed) {
        Job<T> job = new Job<>(this, urgency, work, succeeded, failed);
        scheduler.add(job);
        return job;
    }

    /** While a scope is suspended its jobs hold no thread. They run again when it is resumed. */
    public void setSuspended(boolean on) {
        suspended = on;
        scheduler.dispatch();
    }

    /** The bytes for a table that several jobs share, and that is kept between them. */
    public long memoryForAnIndex() {
        return scheduler.memoryForAnIndex();
    }

    /** See {@link Background#defersQuickWork}. */
    public boolean defersQuickWork() {
        return scheduler.defersQuickWork();
    }

    public void cancelAll() {
        scheduler.cancelAll(job -> job.scope().isWithin(this));
    }

    boolean isActive() {
        return !suspended && (parent == null || parent.isActive());
    }

    private boolean isWithin(Scope other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }

    Scheduler scheduler() {
        return scheduler;
    }
}
