package dfslab.teach.player;

import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.WalkBudget;
import dfslab.engine.text.BadInput;
import dfslab.engine.work.Clock;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The search, running on a background thread. It hands over its position, and with it the number of paths found, through
 * a mailbox of its own; so the window takes what is new once a frame, and a replaced run cannot write into its successor.
 */
final class Run {
    private static final int STEPS_PER_POST = 4096;

    /** Finer sleeps than this would only wake the thread more often than any screen is drawn. */
    private static final double SHORTEST_SLEEP = 0.004;

    /** After an interruption, a run makes up for no more than so many seconds. */
    private static final double MOST_CATCHING_UP = 0.05;

    /**
     * What a run hands over.
     *
     * @param over whether the run has ended, at a stop or at an end of the search
     * @param end where the search ends, if the run has gone forward to there
     */
    record Post(Position position, boolean over, Optional<Position> end) {
        Post(Position position) {
            this(position, false, Optional.empty());
        }
    }

    private final RunPlan plan;
    private volatile Post post;
    private volatile boolean tookShortcut;

    // How far the run has come. Only one thread at a time executes it.
    private Position position;
    private Position shown;
    private long count;
    private double begun;

    Run(Position from, RunPlan plan) {
        this.plan = plan;
        post = new Post(from);
        position = from;
        shown = from;
    }

    Post latest() {
        return post;
    }

    boolean tookShortcut() {
        return tookShortcut;
    }

    /** Runs to a stop or an end of the search. If it is interrupted, another call goes on from there. */
    Post execute(Clock clock, Progress progress) throws InterruptedException {
        begun = count == 0
                ? clock.now()
                : Math.max(begun, clock.now() - plan.pace().applyAsDouble(count) - MOST_CATCHING_UP);
        double elapsed = count == 0 ? 0 : clock.now() - begun;
        WalkBudget budget = plan.shortcut().map(WalkBudget::new).orElse(null);
        for (long steps = 1; ; steps++) {
            progress.report(Progress.UNKNOWN);
            Position next = plan.forward() ? position.next() : position.previous();
            if (budget != null && next != null) {
                budget.spendOn(next.step());
                next = budget.isSpent() ? leap(position, next, budget, progress) : next;
            }
            if (next == null) {
                boolean stays = plan.endsOnSolution() && shown.step().kind() == Step.Kind.FOUND;
                post = new Post(
                        stays ? shown : position, true, Optional.of(position).filter(end -> plan.forward()));
                return post;
            }
            position = next;
            if (plan.stop().test(position)) {
                post = new Post(position, true, Optional.empty());
                return post;
            }
            if (plan.shows().test(position.step())) {
                shown = position;
                double due = plan.pace().applyAsDouble(++count);
                if (due > elapsed) {
                    post = new Post(shown);
                    clock.sleep(Math.max(SHORTEST_SLEEP, due - (clock.now() - begun)));
                    elapsed = clock.now() - begun;
                }
            }
            if (steps % STEPS_PER_POST == 0) {
                post = new Post(shown);
                // With two cores, the window should come before a search that runs flat out.
                clock.giveWay();
            }
        }
    }

    /** The nearest solution, or null if there is none. If the locator cannot tell, it is just the next step. */
    private @Nullable Position leap(Position from, Position next, WalkBudget budget, Progress progress) {
        BigInteger number = from.nearestSolution(plan.forward());
        if (number.signum() <= 0) {
            return null;
        }
        try {
            Optional<Position> solution = plan.shortcut().orElseThrow().lookUp(new Place.AtSolution(number), progress);
            tookShortcut = solution.filter(found -> !found.isNumbered()).isPresent();
            budget.renew(tookShortcut);
            return solution.orElse(next);
        } catch (BadInput pastTheLast) {
            return null;
        }
    }
}
