package dfslab.model.tab;

import dfslab.figure.TreeCamera;
import dfslab.model.service.Host;
import dfslab.player.Breakpoints;
import dfslab.player.Player;
import dfslab.player.RunPlan;
import dfslab.player.Speed;
import dfslab.player.SpeedScale;
import dfslab.scene.Mode;
import dfslab.work.Urgency;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;

/** How a tab plays: its speeds and its breakpoints. These outlast any one question. */
public final class Playback {
    /** Find all takes about this long where the search itself is quicker, so that the solutions can be seen to come. */
    private static final double FIND_ALL_SECONDS = 2;

    private static final double SLOWEST_FIND_ALL = 10;

    private final Tab tab;
    private final Host host;
    private final Map<SpeedScale, Speed> speeds = new EnumMap<>(SpeedScale.class);
    private Breakpoints breakpoints = Breakpoints.NONE;
    private boolean skipsRefusals;

    Playback(Tab tab, Host host) {
        this.tab = tab;
        this.host = host;
    }

    /** What the speed is measured in, in the present mode. */
    public SpeedScale scale() {
        return tab.activity(FollowingSearch.class).map(FollowingSearch::scale).orElse(SpeedScale.STEPS);
    }

    public Speed speed() {
        return speeds.getOrDefault(scale(), scale().usual());
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    public boolean skipsRefusals() {
        return skipsRefusals;
    }

    /** Moves the player. If the user is drawing by hand, that is set aside for Explore. */
    public void move(Consumer<Player> how) {
        Player player = following().player();
        tab.panes().moveCamera(TreeCamera::following);
        how.accept(player);
    }

    private FollowingSearch following() {
        if (!(tab.activity() instanceof FollowingSearch)) {
            tab.setMode(Mode.EXPLORE);
        }
        return (FollowingSearch) tab.activity();
    }

    public void setSpeed(Speed other) {
        speeds.put(scale(), other);
        resume(motion());
    }

    public void setBreakpoints(Breakpoints other) {
        breakpoints = other;
        resume(motion());
    }

    public void toggleRefusals() {
        skipsRefusals = !skipsRefusals;
        resume(motion());
    }

    /** Pauses whatever is moving, or else plays. */
    public void toggle(boolean forward) {
        boolean turnsAround = !forward && motion() == Player.Motion.PLAYING;
        if (tab.activity().isMoving() && !turnsAround) {
            move(Player::pause);
        } else {
            play(forward);
        }
    }

    public void findAll() {
        double rate = tab.counts()
                .unseen(following().question(), Urgency.HEADLINE)
                .value()
                .map(count -> Math.max(SLOWEST_FIND_ALL, count.doubleValue() / FIND_ALL_SECONDS))
                .orElse(Speed.FLAT_OUT.rate());
        RunPlan plan = following().solutions(true, new Speed(rate));
        move(player -> player.findAll(plan));
    }

    /** Restarts playback in the same direction after the speed, a breakpoint or the question has changed. */
    void resume(Player.Motion motion) {
        switch (motion) {
            case PLAYING -> play(true);
            case REVERSING -> play(false);
            case FINDING_ALL -> findAll();
            case PAUSED, SEEKING -> host.changed();
        }
    }

    private Player.Motion motion() {
        return tab.search().player().motion();
    }

    private void play(boolean forward) {
        RunPlan plan = following().plan(forward);
        move(player -> player.play(plan));
    }
}
