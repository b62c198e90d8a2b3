package dfslab.player;

import dfslab.puzzle.NoIndex;
import dfslab.puzzle.Question;
import dfslab.puzzle.ResultIndex;
import dfslab.search.Progress;
import dfslab.text.Failure;
import dfslab.work.Answer;
import java.lang.ref.SoftReference;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The index of a question's results, as the window's jobs share it. They take turns, and the first one builds it. It is on offer
 * once the count is known, since a board that cannot be counted has none. A small search has no need of one.
 */
public final class LiveIndex {
    private static final int MILLISECONDS_PER_REPORT = 20;

    private final Question question;
    private final Supplier<Answer<BigInteger>> count;
    private final long memory;
    private final ReentrantLock turn = new ReentrantLock();

    /** It can be built again, so it gives way to a count that needs the memory. */
    private volatile SoftReference<@Nullable ResultIndex> kept = new SoftReference<>(null);

    private volatile Optional<BigInteger> counted = Optional.empty();
    private volatile boolean failed;
    private volatile double fraction = Progress.UNKNOWN;

    /** @param count is asked on the UI thread only */
    public LiveIndex(Question question, Supplier<Answer<BigInteger>> count, long memory) {
        this.question = question;
        this.count = count;
        this.memory = memory;
    }

    public Question question() {
        return question;
    }

    private boolean isWanted() {
        return !failed && !question.isSmall() && !question.tactics().isFaulty() && question.backtracks();
    }

    /** The number of results, if the index is on offer. Only the UI thread may ask. */
    public Optional<BigInteger> size() {
        if (counted.isEmpty() && isWanted()) {
            counted = count.get().value();
        }
        return offered();
    }

    /** What {@link #size} said last, for any thread. */
    Optional<BigInteger> offered() {
        return failed ? Optional.empty() : counted;
    }

    /** Whether it may yet be on offer, when the count is done. */
    public boolean isPending() {
        return isWanted() && size().isEmpty() && count.get() instanceof Answer.Pending;
    }

    /** Whether it was tried, and did not fit. */
    public boolean hasFailed() {
        return failed;
    }

    /** Answers a query on a background thread. Empty if there is no index after all. */
    public <T> Optional<T> ask(BiFunction<ResultIndex, Progress, Optional<T>> query, Progress progress) {
        awaitTurn(progress);
        try {
            if (failed) {
                return Optional.empty();
            }
            Progress shared = progress.within(memory).showing(reached -> fraction = reached);
            ResultIndex index = kept.get();
            if (index == null) {
                index = new ResultIndex(question, shared);
                kept = new SoftReference<>(index);
            }
            return query.apply(index, shared);
        } catch (NoIndex | Failure | OutOfMemoryError e) {
            failed = true;
            release();
            return Optional.empty();
        } finally {
            turn.unlock();
        }
    }

    private void awaitTurn(Progress progress) {
        try {
            while (!turn.tryLock(MILLISECONDS_PER_REPORT, TimeUnit.MILLISECONDS)) {
                progress.report(fraction);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Gives up its memory until it is asked again. */
    public void release() {
        kept.clear();
    }
}
