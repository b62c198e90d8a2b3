package dfslab.teach.mode;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.teach.player.Breakpoints;
import dfslab.teach.player.RunPlan;
import dfslab.teach.player.SpeedScale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** An activity that goes through the search one step at a time. */
public abstract class Stepping extends FollowingSearch {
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
        Function<Step, String> events = code(CodeLanguage.JAVA)
                .<Function<Step, String>>map(shown -> shown::breakpointOf)
                .orElse(step -> "");
        return RunPlan.steps(
                forward,
                parts.playback().speed(),
                shownSteps(),
                pausesAt(forward).or(position -> breakpoints.hit(position.step(), events)));
    }

    @Override
    public boolean clickToward(long last) {
        Position next = player().position().next();
        if (next == null || next.number() > last) {
            return false;
        }
        Predicate<Step> shown = shownSteps();
        for (Position ahead = next.next();
                ahead != null && ahead.number() <= last && !shown.test(next.step());
                ahead = ahead.next()) {
            next = ahead;
        }
        Position reached = next;
        parts.playback().move(player -> player.show(reached));
        return true;
    }

    @Override
    public Optional<Message> status() {
        if (!player().position().isNumbered()) {
            return Optional.of(Message.of("status.unnumbered", Message.of("status." + Words.of(player().motion()))));
        }
        Coverage coverage = player().census().coverage();
        long step = player().position().number();
        return Optional.of(Message.of(
                coverage.isWhole() ? "status.step-of" : "status.step-of-more",
                Message.of("status." + Words.of(player().motion())),
                step,
                Math.max(step, coverage.reached().steps())));
    }

    /** Playing passes over "already visited", which is most steps, unless marks that stay are the very thing to see. */
    private Predicate<Step> shownSteps() {
        if (parts.playback().skipsRefusals()) {
            return RunPlan.NO_REFUSALS;
        }
        boolean marksStay = !subject().backtracks()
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
