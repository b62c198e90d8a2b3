package dfslab.player;

import dfslab.search.Position;
import dfslab.search.Step;
import java.util.function.LongToDoubleFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a run is to do.
 *
 * @param pace when each shown step is due, in seconds after the first
 * @param stop tried on every step, even a skipped one
 */
public record RunPlan(boolean forward, LongToDoubleFunction pace, boolean skipsRefusals, Predicate<Position> stop) {
    public static RunPlan flatOut(boolean forward, Predicate<Position> stop) {
        return new RunPlan(forward, Speed.FLAT_OUT::secondsUntil, false, stop);
    }

    /** Slow enough to follow at first, then twice as fast each second, so that any wait stays short. */
    public static RunPlan quickening(Predicate<Position> stop) {
        return new RunPlan(true, step -> Math.log1p(step / 6.0) / Math.log(2), true, stop);
    }

    /** The next position to show, or null at either end of the search. */
    @Nullable
    Position advance(Position from) {
        Position reached = null;
        for (Position next = step(from); next != null; next = step(next)) {
            reached = next;
            if (!skipsRefusals || next.step().kind() != Step.Kind.REFUSE || stop.test(next)) {
                break;
            }
        }
        return reached;
    }

    private @Nullable Position step(Position from) {
        return forward ? from.next() : from.previous();
    }
}
