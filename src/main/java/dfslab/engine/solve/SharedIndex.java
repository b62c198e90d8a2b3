package dfslab.engine.solve;

import dfslab.engine.question.HasCounter;
import dfslab.engine.question.NoIndex;
import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import dfslab.engine.work.Answer;
import java.lang.ref.SoftReference;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A question's {@link ResultIndex}, as several jobs share it. They take turns, and the first one builds it. In the window it
 * waits for the count, since a board that cannot be counted has no index.
 */
public final class SharedIndex {

    private final Optional<Question> question;
    private final Optional<Supplier<Answer<BigInteger>>> count;
    private final long memory;

    /** The index can be built again, so it gives way to a count that needs the memory. */
    private volatile SoftReference<@Nullable ResultIndex> kept = new SoftReference<>(null);

    private volatile Optional<BigInteger> counted = Optional.empty();
    private volatile boolean failed;
    private volatile double fraction = Progress.UNKNOWN;
    private final AtomicBoolean inUse = new AtomicBoolean();

    private SharedIndex(Optional<Question> question, Optional<Supplier<Answer<BigInteger>>> count, long memory) {
        this.question = question.filter(
                asked -> asked instanceof HasCounter && !asked.tactics().isFaulty() && asked.hasSolutions());
        this.count = count;
        this.memory = memory;
    }

    public static SharedIndex none() {
        return new SharedIndex(Optional.empty(), Optional.empty(), 0);
    }

    /** An index that is built when it is first asked. */
    static SharedIndex of(Question question, long memory) {
        return new SharedIndex(Optional.of(question), Optional.empty(), memory);
    }

    /**
     * An index that is on offer once the count is known. A small search has none, since its census is instant.
     *
     * @param count is asked on the UI thread only
     */
    public static SharedIndex afterCounting(Question question, Supplier<Answer<BigInteger>> count, long memory) {
        return question.isSmall() ? none() : new SharedIndex(Optional.of(question), Optional.of(count), memory);
    }

    private boolean isPossible() {
        return question.isPresent() && !failed;
    }

    /** The number of results, if the index is on offer. Only the UI thread may ask. */
    public Optional<BigInteger> size() {
        if (counted.isEmpty() && isPossible()) {
            counted = count.flatMap(answer -> answer.get().value());
        }
        return counted.filter(known -> !failed);
    }

    /** Whether {@link #size} has given a number. Any thread may ask. */
    boolean isCounted() {
        return counted.isPresent() && !failed;
    }

    /** Whether the index may still come on offer, when the count is done. */
    public boolean isPending() {
        return isPossible()
                && size().isEmpty()
                && count.filter(answer -> answer.get() instanceof Answer.Pending)
                        .isPresent();
    }

    /** Whether the index was tried, and did not fit. */
    public boolean hasFailed() {
        return failed;
    }

    /** Answers a query on a background thread. The result is empty if no index is on offer. */
    public <T> Optional<T> ask(BiFunction<ResultIndex, Progress, T> query, Progress progress) {
        if (!isPossible() || (count.isPresent() && !isCounted())) {
            return Optional.empty();
        }
        awaitTurn(progress);
        try {
            Progress shared = progress.within(memory).showing(reached -> fraction = reached);
            return failed ? Optional.empty() : Optional.of(query.apply(built(shared), shared));
        } catch (BadInput e) {
            throw e;
        } catch (NoIndex | Failure | OutOfMemoryError e) {
            failed = true;
            release();
            if (e instanceof Failure && counted.isEmpty()) {
                // The solutions cannot even be counted, and the user should hear that.
                throw e;
            }
            return Optional.empty();
        } finally {
            inUse.set(false);
        }
    }

    private ResultIndex built(Progress progress) {
        ResultIndex index = kept.get();
        if (index == null) {
            index = new ResultIndex(question.orElseThrow(), progress);
            kept = new SoftReference<>(index);
        }
        return index;
    }

    private void awaitTurn(Progress progress) {
        while (inUse.getAndSet(true)) {
            progress.report(fraction);
            progress.workers().idle();
        }
    }

    /** Gives up the index's memory until it is asked again. */
    public void release() {
        kept.clear();
    }
}
