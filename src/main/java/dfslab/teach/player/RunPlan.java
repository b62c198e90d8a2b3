package dfslab.teach.player;

import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Locator;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;
import java.util.function.Predicate;

/**
 * What a run is to do.
 *
 * @param pace when each shown step is due, in seconds after the first
 * @param shows the steps that are shown; the others take no time
 * @param stop tried on every step, even one that is not shown
 * @param endsOnSolution whether a run that reaches an end of the search stays on the last solution that it has shown
 * @param shortcut finds the next solution when walking to it would take too many steps
 */
public record RunPlan(
        boolean forward,
        LongToDoubleFunction pace,
        Predicate<Step> shows,
        Predicate<Position> stop,
        boolean endsOnSolution,
        Optional<Locator> shortcut) {
    public static final Predicate<Step> NO_REFUSALS = step -> step.kind() != Step.Kind.REFUSE;

    public static RunPlan steps(boolean forward, Speed speed, Predicate<Step> shows, Predicate<Position> stop) {
        return new RunPlan(forward, speed::secondsUntil, shows, stop, false, Optional.empty());
    }

    /** Shows only the solutions, and runs flat out between them. */
    public static RunPlan solutions(boolean forward, Speed speed, Optional<Locator> shortcut) {
        return new RunPlan(
                forward,
                speed::secondsUntil,
                step -> step.kind() == Step.Kind.FOUND,
                position -> false,
                true,
                shortcut);
    }

    public RunPlan stoppingAt(Predicate<Position> also) {
        return new RunPlan(forward, pace, shows, stop.or(also), endsOnSolution, shortcut);
    }

    public static RunPlan flatOut(boolean forward, Predicate<Position> stop) {
        return steps(forward, Speed.FLAT_OUT, step -> true, stop);
    }

    /** Slow enough to follow at first, then twice as fast each second, so that any wait stays short. */
    public static RunPlan quickening(Predicate<Position> stop) {
        return new RunPlan(
                true, step -> Math.log1p(step / 6.0) / Math.log(2), NO_REFUSALS, stop, false, Optional.empty());
    }
}
