package dfslab.web.site;

import static java.util.Objects.requireNonNull;

import dfslab.engine.text.Failure;
import dfslab.engine.work.Background;
import dfslab.engine.work.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on the page's one thread, in slices of time. A job that sleeps or gives way is put aside, and goes on later from there. Any
 * other job that outlasts its slice begins again with a longer one, and at last fails as too large.
 */
final class Slices implements Background, Clock {
    private static final double USUAL_SLICE = 0.012;
    private static final List<Double> ALLOWANCES = List.of(0.04, 0.4, 4.0);

    /** A job that never sleeps gets so many seconds in all. */
    private static final double MOST_WORK = 12;

    private static final double LONG_WORK = 0.2;
    private static final double INSISTING = 15;

    /** Ends a slice. Work takes it for an interruption. */
    private static final class Aside extends CancellationException {
        private static final long serialVersionUID = 1;
    }

    private static final class Turn {
        final Callable<?> work;
        final Consumer<Optional<Throwable>> ended;
        double due;
        double worked;
        int overruns;
        boolean isInterrupted;

        Turn(Callable<?> work, Consumer<Optional<Throwable>> ended, double due) {
            this.work = work;
            this.ended = ended;
            this.due = due;
        }

        /** Short jobs come first, and one that only maps a large search comes last. */
        int rank() {
            return isInterrupted ? -1 : worked > LONG_WORK ? ALLOWANCES.size() : overruns;
        }
    }

    private final DoubleSupplier time;
    private final List<Turn> turns = new ArrayList<>();
    private @Nullable Turn running;
    private double begun;
    private double patience = 1;

    Slices(DoubleSupplier time) {
        this.time = time;
    }

    /** Gives jobs much longer from now on, since the user wants a count tried anyway. */
    void insist() {
        patience = INSISTING;
    }

    /** The seconds until a job is due; empty if there is none. */
    OptionalDouble nextDue() {
        return turns.stream().mapToDouble(turn -> Math.max(0, turn.due - now())).min();
    }

    /** Runs the jobs that are due, for about one slice.  */
    void work() {
        double end = now() + USUAL_SLICE;
        do {
            Optional<Turn> next = turns.stream()
                    .filter(turn -> turn.due <= now())
                    .min(Comparator.<Turn>comparingInt(turn -> turn.rank()).thenComparingDouble(turn -> turn.due));
            if (next.isEmpty()) {
                return;
            }
            run(next.get());
        } while (now() < end);
    }

    private void run(Turn turn) {
        Optional<Throwable> thrown = Optional.empty();
        running = turn;
        begun = now();
        try {
            if (!turn.isInterrupted) {
                turn.work.call();
            }
        } catch (Aside aside) {
            if (turn.overruns < ALLOWANCES.size() && turn.worked < MOST_WORK * patience) {
                return;
            }
            thrown = Optional.of(new Failure("web.too-large"));
        } catch (Exception e) {
            thrown = Optional.of(e);
        } finally {
            running = null;
        }
        turns.remove(turn);
        turn.ended.accept(thrown);
    }

    @Override
    public Runnable start(Callable<?> work, Consumer<Optional<Throwable>> ended) {
        Turn turn = new Turn(work, ended, now());
        turns.add(turn);
        return () -> {
            turn.isInterrupted = true;
            turn.due = 0;
        };
    }

    @Override
    public void after(double seconds, Runnable action) {
        turns.add(new Turn(() -> true, thrown -> action.run(), now() + seconds));
    }

    @Override
    public void releaseMemory() {}

    @Override
    public boolean defersQuickWork() {
        return true;
    }

    @Override
    public void checkTime() {
        Turn turn = running;
        if (turn != null
                && now() - begun
                        > ALLOWANCES.get(turn.overruns) * (turn.overruns == ALLOWANCES.size() - 1 ? patience : 1)) {
            turn.overruns++;
            throw new Aside();
        }
    }

    @Override
    public double now() {
        return time.getAsDouble();
    }

    @Override
    public void sleep(double seconds) {
        Turn turn = requireNonNull(running);
        turn.worked = 0;
        putAside(turn, seconds);
    }

    @Override
    public void giveWay() {
        Turn turn = running;
        if (turn != null && now() - begun > USUAL_SLICE) {
            turn.worked += now() - begun;
            putAside(turn, 0);
        }
    }

    private void putAside(Turn turn, double seconds) {
        turn.due = now() + seconds;
        turn.overruns = 0;
        throw new Aside();
    }
}
