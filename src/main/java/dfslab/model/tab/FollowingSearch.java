package dfslab.model.tab;

import dfslab.figure.Still;
import dfslab.picture.Picture;
import dfslab.player.Player;
import dfslab.player.RunPlan;
import dfslab.player.Speed;
import dfslab.player.SpeedScale;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.scene.Place;
import dfslab.search.Call;
import dfslab.search.Position;
import dfslab.search.Step;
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

    /** A run that shows only the solutions. */
    RunPlan solutions(boolean forward, Speed speed) {
        return RunPlan.solutions(forward, speed, Optional.empty());
    }

    @Override
    public LiveSearch search() {
        return search;
    }

    @Override
    public Picture board() {
        return tab.motion().drawing().board(Moment.of(step(), 1));
    }

    /** What draws its steps. */
    public Drawing drawing() {
        return tab.drawing();
    }

    final Player player() {
        return search.player();
    }

    Optional<BigInteger> count() {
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
                .map(end -> end.isNumbered()
                        ? Message.of("tell.all-found", end.found(), end.number())
                        : Message.of("explore.all-found", end.found()))
                .orElseGet(() -> Narration.of(question(), player().position(), count()));
    }

    @Override
    public Place place() {
        return player().place();
    }

    @Override
    public Still still() {
        return Still.of(question(), drawing(), player().position(), count());
    }

    @Override
    public Optional<Position> position() {
        return Optional.of(player().position());
    }

    @Override
    public OptionalDouble progress() {
        return player().isBusy() ? OptionalDouble.of(player().fraction()) : OptionalDouble.empty();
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
