package dfslab.desktop.model;

import dfslab.engine.solve.Place;
import dfslab.teach.mode.FollowingSearch;
import dfslab.teach.mode.Tab;
import dfslab.teach.mode.Watching;
import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.Staging;
import java.util.ArrayDeque;
import java.util.Deque;

/** A presenter's two buttons. Forward goes through whatever a page has to show, and then turns it. Back undoes that. */
public final class Clicker {
    private final Workspace workspace;
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private long page = -1;
    private boolean turnedImages;

    Clicker(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The clicks are forgotten once the tab has been given another scene or question. */
    private Tab tab() {
        Tab tab = workspace.tab();
        if (workspace.lessons().turns() + tab.editor().requests() != page) {
            page = workspace.lessons().turns() + tab.editor().requests();
            undo.clear();
            turnedImages = false;
        }
        return tab;
    }

    public void forward() {
        Tab tab = tab();
        LessonDesk desk = workspace.lessons();
        if (workspace.importer().isReading() || !clickOn(tab)) {
            desk.turnTo(desk.pageIndex() + 1);
        }
    }

    private boolean clickOn(Tab tab) {
        Staging staging = tab.panes().staging();
        Place before = tab.activity().place();
        // With no lesson there is no page to turn, so the whole search is the page.
        if (tab.activity().clickToward(workspace.lessons().lesson().isPresent() ? staging.until() : Long.MAX_VALUE)) {
            undo.push(() -> tab.activity(FollowingSearch.class)
                    .ifPresentOrElse(
                            following -> tab.playback().move(player -> player.goTo(before)),
                            () -> tab.activity().restart()));
        } else if (tab.bugHunt().isMystery()
                && tab.activity() instanceof Watching
                && tab.bugHunt().divergence().isPresent()) {
            tab.bugHunt().hint();
        } else if (workspace.shows(PaneId.IMAGES) && !turnedImages) {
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
            workspace.lessons().turnTo(workspace.lessons().pageIndex() - 1);
        } else {
            undo.pop().run();
        }
    }
}
