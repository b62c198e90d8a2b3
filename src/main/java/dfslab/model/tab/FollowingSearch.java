package dfslab.model.tab;

import dfslab.figure.Still;
import dfslab.player.Player;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.scene.Place;
import dfslab.search.Call;
import dfslab.search.Coverage;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.search.Tally;
import dfslab.text.Message;
import dfslab.text.Words;
import dfslab.work.Urgency;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;

/** An activity that shows the step at which the tab's player stands. */
public abstract sealed class FollowingSearch implements Activity permits Watching, Predicting {
    final Tab tab;

    FollowingSearch(Tab tab) {
        this.tab = tab;
    }

    final Player player() {
        return tab.search().player();
    }

    final Optional<BigInteger> count() {
        return tab.counts().of(question(), Urgency.HEADLINE).value();
    }

    @Override
    public Step step() {
        return player().position().step();
    }

    @Override
    public Question question() {
        return tab.question();
    }

    @Override
    public Message sentence() {
        return Narration.of(question(), player().position(), count());
    }

    @Override
    public Place place() {
        return player().place();
    }

    @Override
    public Still still() {
        return Still.of(question(), tab.drawing(), player().position(), count());
    }

    @Override
    public Optional<Tally> tally() {
        return Optional.of(player().position().tally());
    }

    @Override
    public Message status() {
        Coverage coverage = player().census().coverage();
        long step = player().position().number();
        return Message.of(
                coverage.isWhole() ? "status.step-of" : "status.step-of-more",
                Message.of("status." + Words.of(player().motion())),
                step,
                Math.max(step, coverage.reached().steps()));
    }

    @Override
    public OptionalDouble progress() {
        if (player().isBusy() && player().census().coverage() instanceof Coverage.Whole whole) {
            return OptionalDouble.of((double) player().position().number()
                    / (double) whole.total().steps());
        }
        return player().isBusy() || tab.tour().isSlideShow()
                ? OptionalDouble.of(Progress.UNKNOWN)
                : OptionalDouble.empty();
    }

    @Override
    public void stop() {
        tab.playback().move(Player::pause);
    }

    @Override
    public void restart() {
        tab.playback().move(Player::restart);
    }

    @Override
    public void goToCall(Call call) {
        tab.playback().move(player -> player.goToCall(call));
    }

    /** Where one stretch of playing stops by itself, apart from at a breakpoint. It is tried on the run's own thread. */
    Predicate<Position> pausesAt(boolean forward) {
        return position -> false;
    }
}
