package dfslab.model.tab;

import dfslab.player.Breakpoints;
import dfslab.player.RunPlan;
import dfslab.player.SpeedScale;
import dfslab.program.CodeLanguage;
import dfslab.puzzle.Mistake;
import dfslab.search.Coverage;
import dfslab.search.Position;
import dfslab.search.Step;
import dfslab.text.Message;
import dfslab.text.Words;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** An activity that goes through the search one step at a time. */
public abstract sealed class Stepping extends FollowingSearch permits Watching, Predicting, Reviewing {
    Stepping(Tab tab, LiveSearch search) {
        super(tab, search);
    }

    @Override
    public SpeedScale scale() {
        return SpeedScale.STEPS;
    }

    @Override
    public void step(boolean forward) {
        tab.playback().move(player -> player.step(forward, tab.playback().skipsRefusals()));
    }

    @Override
    RunPlan plan(boolean forward) {
        Breakpoints breakpoints = tab.playback().breakpoints();
        Function<Step, String> events = events();
        return RunPlan.steps(
                forward,
                tab.playback().speed(),
                shownSteps(),
                pausesAt(forward).or(position -> breakpoints.hit(position.step(), events)));
    }

    /** Names the line that a step lights, as a breakpoint does. It is asked on the run's own thread. */
    Function<Step, String> events() {
        return tab.listing(CodeLanguage.JAVA)::eventOf;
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
        tab.playback().move(player -> player.show(reached));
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
        if (tab.playback().skipsRefusals()) {
            return RunPlan.NO_REFUSALS;
        }
        return question().tactics().makes(Mistake.Common.NO_UNMARK)
                        || !question().backtracks()
                ? step -> true
                : RunPlan.NO_REFUSALS.or(step -> !step.reason().isAlreadyVisited());
    }

    /** Where one stretch of playing stops by itself, apart from at a breakpoint. It is tried on the run's own thread. */
    Predicate<Position> pausesAt(boolean forward) {
        return position -> false;
    }
}
