package dfslab.model.tab;

import dfslab.figure.Still;
import dfslab.picture.Picture;
import dfslab.player.Player;
import dfslab.player.RunPlan;
import dfslab.player.SpeedScale;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.scene.Place;
import dfslab.search.Call;
import dfslab.search.Coverage;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.search.Tally;
import dfslab.text.Message;
import dfslab.work.Urgency;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;

/** An activity that shows the step at which the tab's player stands. */
public abstract sealed class FollowingSearch implements Activity permits Exploring, Stepping {
    final Tab tab;
    private final LiveSearch search;

    FollowingSearch(Tab tab, LiveSearch search) {
        this.tab = tab;
        this.search = search;
    }

    /** What its speed is measured in. */
    public abstract SpeedScale scale();

    /** What an arrow key does. */
    public abstract void step(boolean forward);

    /** What Play does. */
    abstract RunPlan plan(boolean forward);

    @Override
    public LiveSearch search() {
        return search;
    }

    @Override
    public Picture board() {
        return tab.drawing().board(Moment.of(step(), 1));
    }

    final Player player() {
        return search.player();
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
        return search.question();
    }

    @Override
    public Message sentence() {
        return player().summary()
                .filter(total -> step().kind() == Step.Kind.FOUND)
                .map(total -> Message.of("tell.all-found", total.solutions(), total.steps()))
                .orElseGet(() -> Narration.of(question(), player().position(), count()));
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
    public OptionalDouble progress() {
        if (player().isBusy() && player().census().coverage() instanceof Coverage.Whole whole) {
            return OptionalDouble.of((double) player().position().number()
                    / (double) whole.total().steps());
        }
        return player().isBusy() ? OptionalDouble.of(Progress.UNKNOWN) : OptionalDouble.empty();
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
}
