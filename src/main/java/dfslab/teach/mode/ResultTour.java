package dfslab.teach.mode;

import dfslab.engine.question.HasImages;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.work.Urgency;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.math.BigInteger;
import java.util.function.IntToDoubleFunction;

/** Visiting the results: one that is chosen, or the next one. Each is drawn move by move. */
public final class ResultTour {
    private static final double SECONDS_PER_MOVE = 0.12;
    private static final double SHORTEST_DRAWING = 0.5;
    private static final double LONGEST_DRAWING = 1.5;
    private static final double TURNING_SECONDS = 3;
    private static final double HALF_TURN_SECONDS = 1.8;
    private static final double HOLD_SECONDS = 1;

    private final ModeSwitch modes;
    private final Panes panes;
    private final Counts counts;
    private final Playback playback;
    private final BoardMotion motion;

    ResultTour(ModeSwitch modes, Panes panes, Counts counts, Playback playback, BoardMotion motion) {
        this.counts = counts;
        this.modes = modes;
        this.panes = panes;
        this.playback = playback;
        this.motion = motion;
    }

    /** Goes to the step that finds a result. */
    public void choose(BigInteger number) {
        choose(number, () -> {});
    }

    public void choose(BigInteger number, Runnable then) {
        playback.move(player -> player.goTo(new Place.AtSolution(number), () -> {
            draw(moves -> Math.min(LONGEST_DRAWING, Math.max(SHORTEST_DRAWING, SECONDS_PER_MOVE * moves)));
            then.run();
        }));
    }

    /**
     * Chooses the next or previous result, and says whether there was one.
     *
     * @param then runs on arrival
     */
    public boolean chooseNext(boolean forward, Runnable then) {
        BigInteger number = modes.search().player().position().nearestSolution(forward);
        boolean exists =
                number.signum() > 0 && number.compareTo(modes.search().results().size()) <= 0;
        if (exists) {
            choose(number, then);
        }
        return exists;
    }

    /** Opens the pane of images on a solution, and plays their turning. */
    void showImages() {
        modes.setMode(Mode.WATCH);
        if (!panes.open().contains(PaneId.IMAGES)) {
            panes.toggle(PaneId.IMAGES);
        }
        // The first solution tends to be symmetric itself, and then shows no turning.
        BigInteger size = counts.unseen((Question) modes.activity().subject(), Urgency.HEADLINE)
                .value()
                .orElseGet(modes.search().results()::size);
        if (modes.activity().step().kind() != Step.Kind.FOUND && size.signum() > 0) {
            choose(size.divide(BigInteger.valueOf(3)).add(BigInteger.ONE), this::turnImages);
        } else if (modes.activity().step().kind() == Step.Kind.FOUND) {
            turnImages();
        } else {
            choose(BigInteger.ONE, this::turnImages);
        }
    }

    /** Turns the solution on the board or, if none is finished there, the nearest one. */
    void turnNearest() {
        if (modes.activity().step().kind() == Step.Kind.FOUND) {
            turn();
        } else if (!chooseNext(true, this::turn)) {
            chooseNext(false, this::turn);
        }
    }

    private void turn() {
        Activity activity = modes.activity();
        activity.stop();
        if (panes.open().contains(PaneId.IMAGES) && activity.offers(PaneId.IMAGES)) {
            turnImages();
        } else if (activity.drawing() instanceof HasImages drawing) {
            panes.open().stream().filter(PaneId::takesCentre).forEach(panes::toggle);
            Path solution = activity.step().path();
            motion.play(fraction -> drawing.turning(solution, fraction), HALF_TURN_SECONDS, HOLD_SECONDS);
        }
    }

    /** Plays the turning of the images of the path on the board. */
    public void turnImages() {
        motion.play(fraction -> modes.activity().board(), TURNING_SECONDS, 0);
    }

    /**
     * Draws the solution that is on the board, by backtracking from the one before it.
     *
     * @param seconds gives the time for so many moves
     */
    void draw(IntToDoubleFunction seconds) {
        Transition way = Transition.between(
                motion.lastSolution(), modes.activity().step().path());
        motion.play(
                fraction -> way.picture(motion.drawing(), fraction),
                seconds.applyAsDouble(way.moves()) * motion.drawing().pace(),
                0);
    }
}
