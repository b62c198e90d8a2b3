package dfslab.model.tab;

import dfslab.puzzle.Moment;
import dfslab.scene.Place;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Step;

/** Visiting the results: one that is chosen, or the next one. Each is drawn move by move. */
public final class ResultTour {
    private static final double SECONDS_PER_MOVE = 0.12;
    private static final double LONGEST_DRAWING = 1.5;

    private final Tab tab;

    ResultTour(Tab tab) {
        this.tab = tab;
    }

    /** Goes to the step that finds a result. */
    public void choose(long number) {
        choose(number, () -> {});
    }

    private void choose(long number, Runnable then) {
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
        Position here = tab.search().player().position();
        long reached = here.tally().solutions();
        long number = forward ? reached + 1 : here.step().kind() == Step.Kind.FOUND ? reached - 1 : reached;
        boolean exists = number >= 1 && number <= tab.search().listed();
        if (exists) {
            choose(number, then);
        }
        return exists;
    }

    /** Draws the solution that is on the board from its first move on. */
    void draw(double seconds) {
        Path path = tab.activity().step().path();
        tab.motion().play(fraction -> tab.drawing().board(Moment.drawing(path, fraction)), seconds, 0);
    }
}
