package dfslab.model.tab;

import dfslab.model.service.Host;
import dfslab.picture.Picture;
import dfslab.player.Player;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Moment;
import dfslab.search.Step;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** The animation that the board is playing, if any. */
public final class BoardMotion {
    private static final double STEP_SECONDS = 0.22;

    private static final double CHANGE_SECONDS = 1.6;

    /** Faster than this, in steps a second, moves appear at once. */
    private static final double FASTEST_ANIMATED = 10;

    private record Playing(DoubleFunction<Picture> frames, double start, double seconds, double hold) {}

    private final Tab tab;
    private final Host host;
    private @Nullable Playing playing;

    /** The drawings that lead up to the tab's own, and when the first of them was due. */
    private @Nullable DoubleFunction<Drawing> change;

    private double changeBegan;

    /** The step that the board showed last, and its number. */
    private @Nullable Step shown;

    private long shownNumber;

    BoardMotion(Tab tab, Host host) {
        this.tab = tab;
        this.host = host;
    }

    /**
     * Plays an animation, until it ends or the step changes.
     *
     * @param hold how long the last frame stays, in seconds
     */
    public void play(DoubleFunction<Picture> frames, double seconds, double hold) {
        begin(frames, seconds, hold);
        host.changed();
    }

    private void begin(DoubleFunction<Picture> frames, double seconds, double hold) {
        playing = new Playing(frames, host.clock().now(), host.animates().getAsBoolean() ? seconds : 0, hold);
        takeNoteOfStep();
    }

    /** If the step has changed, its move grows along its edge. Stepping back plays the step that is taken back in reverse. */
    void followStep() {
        Step step = tab.activity().step();
        if (step.equals(shown)) {
            return;
        }
        Player player = tab.search().player();
        long distance = player.position().number() - shownNumber;
        double rate = tab.playback().speed().rate();
        boolean fast = player.isBusy() && (rate > FASTEST_ANIMATED || player.motion() == Player.Motion.FINDING_ALL);
        if (shown == null
                || tab.activity() instanceof Exploring
                || !areNear(shown, step, distance)
                || fast
                || !host.animates().getAsBoolean()) {
            stop();
            takeNoteOfStep();
            return;
        }
        boolean backward = distance < 0;
        Step played = backward ? shown : step;
        begin(
                fraction -> drawing().board(Moment.of(played, backward ? 1 - fraction : fraction)),
                player.isBusy() ? Math.min(STEP_SECONDS, 0.8 / rate) : STEP_SECONDS,
                0);
    }

    /** Whether no more than the refusals of two calls lie between two steps. */
    private static boolean areNear(Step before, Step after, long distance) {
        return Math.abs(after.call().depth() - before.call().depth()) <= 1
                && Math.abs(distance) <= 2L * after.call().state().candidateCount() + 2;
    }

    private void takeNoteOfStep() {
        shown = tab.activity().step();
        shownNumber = tab.search().player().position().number();
    }

    /** Shows the way to a new drawing, if there is one to show. The search goes on meanwhile. */
    void changed(Drawing from, Drawing to) {
        change = to.changeFrom(from)
                .filter(frames -> host.animates().getAsBoolean())
                .orElse(null);
        changeBegan = host.clock().now();
    }

    /** The drawing that the board has just now. */
    public Drawing drawing() {
        return change == null || tab.showsMyCode()
                ? tab.stepDrawing()
                : change.apply(Math.min(1, (host.clock().now() - changeBegan) / CHANGE_SECONDS));
    }

    /** Whether the board needs a new frame though nothing else has changed. */
    public boolean isMoving() {
        return playing != null || change != null;
    }

    /** Makes the next step appear at once. */
    void reset() {
        stop();
        shown = null;
    }

    void stop() {
        playing = null;
    }

    public boolean isPlaying() {
        return playing != null;
    }

    /** Ends an animation whose time is up, and says whether it did. */
    boolean expire() {
        boolean over = playing != null && host.clock().now() >= playing.start() + playing.seconds() + playing.hold();
        if (over) {
            stop();
        }
        boolean arrived = change != null && host.clock().now() >= changeBegan + CHANGE_SECONDS;
        change = arrived ? null : change;
        return over || arrived;
    }

    /** The board as it looks now. */
    public Picture board() {
        return frame().orElseGet(() -> tab.activity().board());
    }

    private Optional<Picture> frame() {
        return Optional.ofNullable(playing).map(it -> it.frames().apply(fraction()));
    }

    /** How far the animation is; 1 if there is none. */
    public double fraction() {
        return playing == null || playing.seconds() == 0
                ? 1
                : Math.min(1, (host.clock().now() - playing.start()) / playing.seconds());
    }
}
