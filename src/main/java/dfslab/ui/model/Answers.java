package dfslab.ui.model;

import dfslab.search.Progress;
import dfslab.text.Message;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Figures that views ask for each time they are drawn, such as counts. A quick one is worked out on the spot. Slow ones are
 * worked out one at a time, in the order asked, and dropped as soon as a drawing no longer asks for them. An answer is
 * stored under its question, so a stale one can never be shown.
 */
public final class Answers {
    private static final int MOST_KEPT = 256;

    /** What is asked, as a value: equal requests have equal answers. */
    public interface Request<T> {
        T answer(Progress progress);

        default boolean isQuick() {
            return false;
        }
    }

    private record Running(Request<?> request, Job<?> job) {}

    private final Runnable changed;
    private final Map<Request<?>, Object> known = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Request<?>, Message> failures = new HashMap<>();
    private final Set<Request<?>> wanted = new LinkedHashSet<>();
    private List<Request<?>> queued = List.of();
    private @Nullable Running running;

    Answers(Runnable changed) {
        this.changed = changed;
    }

    @SuppressWarnings("unchecked") // Each answer is stored under the request that gave it.
    public <T> Optional<T> get(Request<T> request) {
        if (!known.containsKey(request) && !failures.containsKey(request)) {
            if (request.isQuick()) {
                keep(request, request.answer(Progress.NONE));
            } else {
                wanted.add(request);
            }
        }
        return Optional.ofNullable((T) known.get(request));
    }

    /** Why there will be no answer. */
    public Optional<Message> failure(Request<?> request) {
        return Optional.ofNullable(failures.get(request));
    }

    public OptionalDouble progress() {
        return running == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(running.job().fraction());
    }

    /** Called after each drawing, to start what it asked for and stop what it did not. */
    void settle() {
        Optional<Request<?>> first = wanted.stream().findFirst();
        if (running != null && !first.equals(Optional.of(running.request()))) {
            abandon();
        }
        if (running == null) {
            first.ifPresent(this::start);
        }
        queued = List.copyOf(wanted);
        wanted.clear();
    }

    private <T> void start(Request<T> request) {
        running = new Running(
                request,
                Job.start(
                        request::answer,
                        answer -> ended(() -> keep(request, answer)),
                        failure -> ended(() -> failures.put(request, failure.message()))));
    }

    private void ended(Runnable record) {
        running = null;
        record.run();
        changed.run();
    }

    private void keep(Request<?> request, Object answer) {
        known.put(request, answer);
        if (known.size() > MOST_KEPT) {
            known.remove(known.keySet().iterator().next());
        }
    }

    /** Gives up all that is asked for, until {@link #retry}. */
    void cancel() {
        queued.forEach(request -> failures.put(request, Message.of("count.stopped")));
        abandon();
    }

    public void retry() {
        failures.clear();
        changed.run();
    }

    void abandon() {
        if (running != null) {
            running.job().abandon();
        }
        running = null;
    }

    /** Forgets all answers, to free what they hold. */
    void forget() {
        abandon();
        known.clear();
        failures.clear();
        queued = List.of();
    }
}
