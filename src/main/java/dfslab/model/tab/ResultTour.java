package dfslab.model.tab;

import dfslab.scene.Place;
import dfslab.search.Path;
import java.math.BigInteger;

/** Visiting the results: one that is chosen, or the next one. Each is drawn move by move. */
public final class ResultTour {
    private static final double SECONDS_PER_MOVE = 0.12;
    private static final double LONGEST_DRAWING = 1.5;
    private static final double TURNING_SECONDS = 3;

    private final Tab tab;

    ResultTour(Tab tab) {
        this.tab = tab;
    }

    /** Goes to the step that finds a result. */
    public void choose(BigInteger number) {
        choose(number, () -> {});
    }

    public void choose(BigInteger number, Runnable then) {
        tab.playback()
                .move(player -> player.goTo(new Place.AtSolution(number), () -> {
                    draw(Math.min(
                            LONGEST_DRAWING,
                            SECONDS_PER_MOVE * (tab.activity().step().path().length() + 1)));
                    then.run();
                }));
    }

    /**
     * Chooses the next or previous result, and says whether there was one.
     *
     * @param then runs on arrival
     */
    public boolean chooseNext(boolean forward, Runnable then) {
        BigInteger number = tab.search().player().position().nearestSolution(forward);
        boolean exists =
                number.signum() > 0 && number.compareTo(tab.search().results().size()) <= 0;
        if (exists) {
            choose(number, then);
        }
        return exists;
    }

    /** Plays the turning of the images of the path on the board. */
    public void turnImages() {
        tab.motion().play(fraction -> tab.activity().board(), TURNING_SECONDS, 0);
    }

    /** Draws the solution that is on the board from its first move on. */
    void draw(double seconds) {
        Path path = tab.activity().step().path();
        tab.motion()
                .play(
                        fraction -> tab.motion().drawing().solution(path, fraction),
                        seconds * tab.drawing().pace(),
                        0);
    }
}
