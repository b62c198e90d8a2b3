package dfslab.ui.model;

import dfslab.player.Player;
import dfslab.puzzle.Moment;
import dfslab.search.Path;
import dfslab.search.Step;

/** Visiting the results: one that is chosen, the next one, or each in turn as a slide show. */
public final class ResultTour {
    private static final double SECONDS_PER_MOVE = 0.16;
    private static final double LONGEST_REPLAY = 2.5;
    private static final double SLIDE_SECONDS = 1.1;

    private final TabModel tab;
    private boolean slideShow;

    ResultTour(TabModel tab) {
        this.tab = tab;
    }

    public boolean isSlideShow() {
        return slideShow;
    }

    /** Goes to the step that finds a result, and draws that result move by move. */
    public void choose(long number) {
        tab.move(player -> player.jump(tree -> tree.solution(number)));
        if (isOnResult() && reached() == number) {
            Path path = tab.step().path();
            tab.motion()
                    .play(
                            fraction -> tab.drawing().board(Moment.drawing(path, fraction)),
                            Math.min(LONGEST_REPLAY, SECONDS_PER_MOVE * (path.length() + 1)),
                            0);
        }
    }

    /** Chooses the next or previous result, and says whether there was one. */
    public boolean chooseNext(boolean forward) {
        long previous = isOnResult() ? reached() - 1 : reached();
        long number = forward ? reached() + 1 : previous;
        boolean exists = number >= 1 && number <= known();
        if (exists) {
            choose(number);
        }
        return exists;
    }

    public void toggleSlideShow() {
        if (slideShow) {
            tab.move(Player::pause);
            return;
        }
        if (reached() >= known()) {
            tab.player().restart();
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
        slideShow = chooseNext(true);
        tab.motion().hold(SLIDE_SECONDS);
    }

    private boolean isOnResult() {
        return tab.player().position().step().kind() == Step.Kind.FOUND;
    }

    private long reached() {
        return tab.player().position().tally().solutions();
    }

    private long known() {
        return tab.player().census().known().solutions();
    }
}
