package dfslab.teach.mode;

import dfslab.engine.solve.Place;
import dfslab.teach.scene.Staging;
import java.util.ArrayDeque;
import java.util.Deque;

/** A presenter's two buttons. Forward goes through whatever a page has to show, and then turns it. Back undoes that. */
public final class Clicker {
    /** The pages that a clicker turns. */
    public interface Pages {
        /** The tab on show. */
        Tab tab();

        /** False if no lesson is open. */
        boolean exist();

        /** Grows each time that a page is opened. */
        long turns();

        /** Whether the tab does not show the page yet. */
        boolean isTurning();

        void turn(int by);

        boolean showsImages();
    }

    private final Pages pages;
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private long page = -1;
    private boolean turnedImages;

    public Clicker(Pages pages) {
        this.pages = pages;
    }
    /** The clicks are forgotten once the tab has been given another scene or question. */
    private Tab tab() {
        Tab tab = pages.tab();
        if (pages.turns() + tab.editor().requests() != page) {
            page = pages.turns() + tab.editor().requests();
            undo.clear();
            turnedImages = false;
        }
        return tab;
    }

    public void forward() {
        Tab tab = tab();
        if (pages.isTurning() || !clickOn(tab)) {
            pages.turn(1);
        }
    }

    private boolean clickOn(Tab tab) {
        Staging staging = tab.panes().staging();
        Place before = tab.activity().place();
        // With no lesson there is no page to turn, so the whole search is the page.
        if (tab.activity().clickToward(pages.exist() ? staging.until() : Long.MAX_VALUE)) {
            undo.push(() -> tab.activity(FollowingSearch.class)
                    .ifPresentOrElse(
                            following -> tab.playback().move(player -> player.goTo(before)),
                            () -> tab.activity().restart()));
        } else if (tab.bugHunt().isMystery()
                && tab.activity() instanceof Watching
                && tab.bugHunt().divergence().isPresent()) {
            tab.bugHunt().hint();
        } else if (pages.showsImages() && !turnedImages) {
            turnedImages = true;
            tab.tour().turnImages();
        } else if (staging.reveals()) {
            tab.panes().restage(now -> now.withHidden(false));
            undo.push(() -> tab.panes().restage(Staging::revealing));
        } else {
            return false;
        }
        return true;
    }

    public void back() {
        tab();
        if (undo.isEmpty()) {
            pages.turn(-1);
        } else {
            undo.pop().run();
        }
    }
}
