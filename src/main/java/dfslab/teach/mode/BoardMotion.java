package dfslab.teach.mode;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Foldable;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.teach.player.Player;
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

    private final ModeSwitch modes;
    private final Playback playback;
    private final Host host;
    private @Nullable Playing playing;

    /** The drawings that lead up to the tab's own, and when the first of them was due. */
    private @Nullable DoubleFunction<Drawing> change;

    private double changeBegan;

    /** The step that the board showed last, and its number. */
    private @Nullable Step shown;

    private long shownNumber;

    BoardMotion(ModeSwitch modes, Playback playback, Host host) {
        this.modes = modes;
        this.playback = playback;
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
        Step step = modes.activity().step();
        if (step.equals(shown)) {
            return;
        }
        Player player = modes.search().player();
        long distance = player.position().number() - shownNumber;
        double rate = playback.speed().rate();
        boolean fast = player.isBusy() && (rate > FASTEST_ANIMATED || player.motion() == Player.Motion.FINDING_ALL);
        if (shown == null
                || modes.activity() instanceof Exploring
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
        shown = modes.activity().step();
        shownNumber = modes.search().player().position().number();
    }

    /** Shows the way to a new drawing, if there is one to show. The search goes on meanwhile. */
    void changed(Drawing from, Drawing to) {
        change = to instanceof Foldable foldable && host.animates().getAsBoolean()
                ? foldable.changeFrom(from).orElse(null)
                : null;
        changeBegan = host.clock().now();
    }

    /** The drawing that the board has just now. */
    public Drawing drawing() {
        return change == null
                ? modes.activity().drawing()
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
        return frame().orElseGet(() -> modes.activity().board());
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

    /** The solution that the board has shown last, if it has shown nothing since. */
    Optional<Path> lastSolution() {
        return Optional.ofNullable(shown)
                .filter(step -> step.kind() == Step.Kind.FOUND)
                .map(Step::path);
    }
}
