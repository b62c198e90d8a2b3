package dfslab.ui.model;

import dfslab.player.Breakpoints;
import dfslab.player.Course;
import dfslab.player.Player;
import dfslab.player.Speed;
import dfslab.program.CodeLanguage;
import dfslab.program.Listing;
import dfslab.scene.Mode;
import dfslab.search.Position;
import dfslab.search.Step;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** How a tab plays: its speed and its breakpoints. These outlast any one question. */
public final class Playback {
    /** In Predict, playing stops to ask after this many decisions. */
    private static final int DECISIONS_BETWEEN_QUESTIONS = 5;

    private final TabModel tab;
    private Speed speed = Speed.DEFAULT;
    private Breakpoints breakpoints = Breakpoints.NONE;
    private boolean skipsRefusals;

    Playback(TabModel tab) {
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

    public void setSpeed(Speed other) {
        speed = other;
        resume(tab.player().motion());
    }

    public void setBreakpoints(Breakpoints other) {
        breakpoints = other;
        resume(tab.player().motion());
    }

    public void toggleRefusals() {
        skipsRefusals = !skipsRefusals;
        resume(tab.player().motion());
    }

    /** Pauses whatever is moving, or else plays. */
    public void toggle(boolean forward) {
        boolean turnsAround = !forward && tab.player().motion() == Player.Motion.PLAYING;
        if (tab.isMoving() && !turnsAround) {
            tab.move(Player::pause);
        } else {
            play(forward);
        }
    }

    /** Goes on as before, with the present settings and question. */
    void resume(Player.Motion motion) {
        switch (motion) {
            case PLAYING -> play(true);
            case REVERSING -> play(false);
            case FINDING_ALL -> tab.move(Player::findAll);
            case PAUSED, SEEKING -> tab.changed();
        }
    }

    private void play(boolean forward) {
        Breakpoints stops = breakpoints;
        Listing listing = tab.listing(CodeLanguage.JAVA);
        Predicate<Position> stop = position -> stops.hit(position.step(), listing);
        if (tab.mode() == Mode.PREDICT && forward) {
            AtomicInteger decisions = new AtomicInteger();

            stop = stop.or(position -> {
                boolean decides = position.step().kind() == Step.Kind.ENTER
                        || position.step().kind() == Step.Kind.LEAVE;
                return decides && decisions.incrementAndGet() >= DECISIONS_BETWEEN_QUESTIONS;
            });
        }
        Course course = new Course(forward, speed::secondsUntil, skipsRefusals, stop);
        tab.move(player -> player.play(course));
    }
}
