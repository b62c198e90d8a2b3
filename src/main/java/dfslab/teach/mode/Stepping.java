package dfslab.teach.mode;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Traversal;
import dfslab.teach.player.Breakpoints;
import dfslab.teach.player.RunPlan;
import dfslab.teach.player.SpeedScale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** An activity that goes through the search one step at a time. */
public abstract class Stepping extends FollowingSearch {
    /** A longer total would leave no room for the step's own number. */
    private static final long LONGEST_TOTAL = 9_999_999;

    private static final long MOST_STEPS_COUNTED = 500;

    protected Stepping(TabParts parts, LiveSearch search) {
        super(parts, search);
    }

    @Override
    public SpeedScale scale() {
        return SpeedScale.STEPS;
    }

    @Override
    public void step(boolean forward) {
        parts.playback().move(player -> player.step(forward, parts.playback().skipsRefusals()));
    }

    @Override
    RunPlan plan(boolean forward) {
        Breakpoints breakpoints = parts.playback().breakpoints();
        long endOfPage = parts.panes().staging().until();
        Function<Step, String> events = code(CodeLanguage.JAVA)
                .<Function<Step, String>>map(shown -> shown::breakpointOf)
                .orElse(step -> "");
        return RunPlan.steps(
                        forward,
                        parts.playback().speed(),
                        shownSteps(),
                        pausesAt(forward).or(position -> breakpoints.hit(position.step(), events)))
                .stoppingAt(position -> endOfPage > 0 && position.number() == endOfPage);
    }

    @Override
    public Optional<Click> nextClick(long last) {
        return shownAfter(player().position(), last)
                .map(reached -> new Click(
                        Message.of("click.step"), () -> parts.playback().move(player -> player.show(reached))));
    }

    @Override
    public int clicksLeft(long last) {
        int clicks = 0;
        if (subject().isSmall() && last - player().position().number() <= MOST_STEPS_COUNTED) {
            for (Optional<Position> at = shownAfter(player().position(), last);
                    at.isPresent();
                    at = shownAfter(at.get(), last)) {
                clicks++;
            }
        }
        return clicks;
    }

    /** The next step that playing would show, or else the last one. */
    private Optional<Position> shownAfter(Position from, long last) {
        Position next = from.next();
        if (next == null || next.number() > last) {
            return Optional.empty();
        }
        Predicate<Step> shown = shownSteps();
        for (Position ahead = next.next();
                ahead != null && ahead.number() <= last && !shown.test(next.step());
                ahead = ahead.next()) {
            next = ahead;
        }
        return Optional.of(next);
    }

    /** The number of the step, and of the last one as far as that is known. */
    public Message stepNumber() {
        Coverage coverage = player().census().coverage();
        long step = player().position().number();
        long last = Math.max(step, coverage.reached().steps());
        return !player().position().isNumbered()
                ? Message.of("command.go-to-step")
                : last > LONGEST_TOTAL || parts.panes().staging().hidden()
                        ? Message.of("status.step", step)
                        : Message.of(coverage.isWhole() ? "status.step-of" : "status.step-of-more", step, last);
    }

    /** Playing passes over "already visited", which is most steps, unless marks that stay are the very thing to see. */
    private Predicate<Step> shownSteps() {
        if (parts.playback().skipsRefusals()) {
            return RunPlan.NO_REFUSALS;
        }
        boolean marksStay = subject() instanceof Traversal
                || (subject() instanceof Question question && question.tactics().makes(Mistake.Common.NO_UNMARK));
        return marksStay
                ? step -> true
                : RunPlan.NO_REFUSALS.or(step -> !step.reason().isAlreadyVisited());
    }

    /** Tells at which positions playing pauses, besides the breakpoints. The test runs on the run's own thread. */
    Predicate<Position> pausesAt(boolean forward) {
        return position -> false;
    }
}
