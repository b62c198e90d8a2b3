package dfslab.model.tab;

import dfslab.figure.TreeCamera;
import dfslab.model.service.Host;
import dfslab.player.Breakpoints;
import dfslab.player.Player;
import dfslab.player.RunPlan;
import dfslab.player.Speed;
import dfslab.program.CodeLanguage;
import dfslab.program.Listing;
import dfslab.scene.Mode;
import dfslab.search.Position;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** How a tab plays: its speed and its breakpoints. These outlast any one question. */
public final class Playback {

    private final Tab tab;
    private final Host host;
    private Speed speed = Speed.DEFAULT;
    private Breakpoints breakpoints = Breakpoints.NONE;
    private boolean skipsRefusals;

    Playback(Tab tab, Host host) {
        this.host = host;
        this.tab = tab;
    }

    public Speed speed() {
        return speed;
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    public boolean skipsRefusals() {
        return skipsRefusals;
    }

    /** Moves the player, which ends a slide show and any drawing by hand. */
    public void move(Consumer<Player> how) {
        if (!(tab.activity() instanceof FollowingSearch)) {
            tab.setMode(Mode.WATCH);
        }
        tab.tour().endSlideShow();
        tab.panes().moveCamera(TreeCamera::following);
        how.accept(tab.search().player());
    }

    public void setSpeed(Speed other) {
        speed = other;
        resume(tab.search().player().motion());
    }

    public void setBreakpoints(Breakpoints other) {
        breakpoints = other;
        resume(tab.search().player().motion());
    }

    public void toggleRefusals() {
        skipsRefusals = !skipsRefusals;
        resume(tab.search().player().motion());
    }

    /** Pauses whatever is moving, or else plays. */
    public void toggle(boolean forward) {
        boolean turnsAround = !forward && tab.search().player().motion() == Player.Motion.PLAYING;
        if (tab.activity().isMoving() && !turnsAround) {
            move(Player::pause);
        } else {
            play(forward);
        }
    }

    /** Restarts playback in the same direction after the speed, a breakpoint or the question has changed. */
    void resume(Player.Motion motion) {
        switch (motion) {
            case PLAYING -> play(true);
            case REVERSING -> play(false);
            case FINDING_ALL -> move(Player::findAll);
            case PAUSED, SEEKING -> host.changed();
        }
    }

    private void play(boolean forward) {
        Breakpoints stops = breakpoints;
        Listing listing = tab.listing(CodeLanguage.JAVA);
        Predicate<Position> stop = position -> stops.hit(position.step(), listing);
        stop = stop.or(tab.activity(FollowingSearch.class)
                .map(following -> following.pausesAt(forward))
                .orElse(position -> false));
        RunPlan plan = new RunPlan(forward, speed::secondsUntil, skipsRefusals, stop);
        move(player -> player.play(plan));
    }
}
