package dfslab.model.tab;

import dfslab.player.Player;
import dfslab.puzzle.Moment;
import dfslab.scene.Place;
import dfslab.search.Path;
import dfslab.search.Step;

/** Visiting the results: one that is chosen, the next one, or each in turn as a slide show. */
public final class ResultTour {
    private static final double SECONDS_PER_MOVE = 0.16;
    private static final double LONGEST_REPLAY = 2.5;
    private static final double SLIDE_SECONDS = 1.1;

    private final Tab tab;
    private boolean slideShow;

    ResultTour(Tab tab) {
        this.tab = tab;
    }

    public boolean isSlideShow() {
        return slideShow;
    }

    /** Goes to the step that finds a result, and draws that result move by move. */
    public void choose(long number) {
        choose(number, () -> {});
    }

    /** The same, with something to do on arrival. */
    public void choose(long number, Runnable then) {
        tab.playback()
                .move(player -> player.goTo(new Place.AtSolution(number), () -> {
                    Path path = tab.activity().step().path();
                    tab.motion()
                            .play(
                                    fraction -> tab.drawing().board(Moment.drawing(path, fraction)),
                                    Math.min(LONGEST_REPLAY, SECONDS_PER_MOVE * (path.length() + 1)),
                                    0);
                    then.run();
                }));
    }

    /** Chooses the next or previous result, and says whether there was one. */
    public boolean chooseNext(boolean forward, Runnable then) {
        long previous = isOnResult() ? reached() - 1 : reached();
        long number = forward ? reached() + 1 : previous;
        boolean exists = number >= 1 && number <= known();
        if (exists) {
            choose(number, then);
        }
        return exists;
    }

    public void toggleSlideShow() {
        if (slideShow) {
            tab.playback().move(Player::pause);
            return;
        }
        if (reached() >= known()) {
            tab.search().player().restart();
        }
        nextSlide();
    }

    void endSlideShow() {
        slideShow = false;
    }

    void animationEnded() {
        if (slideShow) {
            nextSlide();
        }
    }

    private void nextSlide() {
        slideShow = chooseNext(true, () -> tab.motion().hold(SLIDE_SECONDS));
    }

    private boolean isOnResult() {
        return tab.search().player().position().step().kind() == Step.Kind.FOUND;
    }

    private long reached() {
        return tab.search().player().position().tally().solutions();
    }

    private long known() {
        return tab.search().listed();
    }
}
