package dfslab.engine.work;

import static java.util.Objects.requireNonNull;

import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BinaryOperator;

/**
 * Figures that views ask for each time they are drawn, such as counts. A quick one is worked out on the spot. A slow one is
 * worked out in the background, and dropped as soon as a frame no longer asks for it. An answer is stored under its request,
 * so a stale one can never be shown.
 */
public final class Answers {
    /** What is asked, as a value: equal requests have equal answers. */
    public interface Request<T> extends Work<T> {
        @Override
        T run(Progress progress);

        /** Whether it takes a small part of a frame, and cannot fail. */
        default boolean isQuick() {
            return false;
        }
    }

    private final Scope scope;
    private final Map<Request<?>, Object> known;
    private final Map<Request<?>, Message> missing = new HashMap<>();
    private final Map<Request<?>, Urgency> wanted = new LinkedHashMap<>();
    private final Map<Request<?>, Job<?>> jobs = new HashMap<>();
    private boolean stopped;

    public Answers(Scope scope, int mostKept) {
        this.scope = scope;
        known = new RecentMap<>(mostKept);
    }

    @SuppressWarnings("unchecked") // Each answer is stored under the request that gave it.
    public <T> Answer<T> get(Request<T> request, Urgency urgency) {
        boolean isAtOnce = request.isQuick() && (urgency.compareTo(Urgency.CAPTION) <= 0 || !scope.defersQuickWork());
        T answer =
                (T) (isAtOnce ? known.computeIfAbsent(request, quick -> quick.run(Progress.NONE)) : known.get(request));
        if (answer != null) {
            return new Answer.Known<>(answer);
        }
        Message why = stopped ? Message.of("count.stopped") : missing.get(request);
        if (why != null) {
            return new Answer.Missing<>(why);
        }
        wanted.merge(request, urgency, BinaryOperator.minBy(Comparator.naturalOrder()));
        return new Answer.Pending<>();
    }

    /** An answer if it is known, without asking for it. */
    @SuppressWarnings("unchecked") // Each answer is stored under the request that gave it.
    public <T> Optional<T> peek(Request<T> request) {
        return Optional.ofNullable((T) known.get(request));
    }

    /** Called after each frame, to start what it asked for and stop what it did not. */
    public void settle() {
        jobs.keySet().stream()
                .filter(request -> !wanted.containsKey(request))
                .toList()
                .forEach(request -> requireNonNull(jobs.remove(request)).cancel());
        wanted.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .forEach(entry -> jobs.computeIfAbsent(entry.getKey(), request -> start(request, entry.getValue()))
                        .setUrgency(entry.getValue()));
        wanted.clear();
    }

    private Job<?> start(Request<?> request, Urgency urgency) {
        return scope.start(
                urgency,
                request,
                answer -> ended(request, known, answer),
                failure -> ended(request, missing, failure.message()));
    }

    private <V> void ended(Request<?> request, Map<Request<?>, V> outcomes, V outcome) {
        jobs.remove(request);
        wanted.remove(request);
        outcomes.put(request, outcome);
    }

    /** How far the work is, if there is any. */
    public OptionalDouble progress() {
        return jobs.values().stream().mapToDouble(Job::fraction).max();
    }

    /** Gives up all slow work until {@link #retry}. */
    public void stop() {
        stopped = true;
        wanted.clear();
        settle();
    }

    public boolean isStopped() {
        return stopped;
    }

    public void retry() {
        stopped = false;
        missing.clear();
    }
}
