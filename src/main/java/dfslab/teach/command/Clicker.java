package dfslab.teach.command;

import dfslab.engine.solve.Place;
import dfslab.engine.text.Message;
import dfslab.teach.mode.BugHunt;
import dfslab.teach.mode.Click;
import dfslab.teach.mode.FollowingSearch;
import dfslab.teach.mode.Predicting;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.Player;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.Staging;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A presenter's two buttons. Forward goes through whatever a page has to show, and then turns the page. Back undoes that. */
public final class Clicker {
    private final Stage stage;
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private long page = -1;
    private boolean turnedImages;

    private long countedPage = -1;
    /** How many clicks the search had to show when its page was opened. */
    private int clicksOfPage;

    public Clicker(Stage stage) {
        this.stage = stage;
    }

    /** The clicks are forgotten once the tab has been given another scene or question. */
    private Tab tab() {
        Tab tab = stage.tab();
        if (stage.pagesOpened() + tab.editor().requests() != page) {
            page = stage.pagesOpened() + tab.editor().requests();
            undo.clear();
            turnedImages = false;
        }
        return tab;
    }

    /** What the next click does. It is empty while the clicker has to wait, and when there is nothing left to show. */
    public Optional<Click> next() {
        Tab tab = tab();
        if (isWaiting() || waitsForAnAnswer()) {
            return Optional.empty();
        }
        return onTheSearch(tab)
                .or(() -> onThePage(tab))
                .or(() -> Optional.of(new Click(stage.titleOfTurn(), () -> stage.turn(1)))
                        .filter(any -> stage.canTurn(1)));
    }

    /** Whether the page is not ready yet. A click would otherwise take it for a page with nothing to show, and turn it. */
    public boolean isWaiting() {
        Tab tab = stage.tab();
        return stage.isTurning()
                || tab.editor().isPreparing()
                || tab.search().player().motion() == Player.Motion.SEEKING
                || (tab.bugHunt().isMystery() && tab.bugHunt().isPending());
    }

    /** A class answers aloud, but a student who is alone has to answer on the page. */
    public boolean waitsForAnAnswer() {
        return stage.surface() == Surface.PAGE
                && stage.tab()
                        .activity(Predicting.class)
                        .flatMap(Predicting::prediction)
                        .isPresent();
    }

    private Optional<Click> onTheSearch(Tab tab) {
        Place before = tab.activity().place();
        // With no lesson there is no page to turn, so the whole search is the page.
        long last = stage.isLessonOpen() ? tab.panes().staging().until() : Long.MAX_VALUE;
        int left = tab.isIn(Mode.PREDICT) ? 0 : tab.activity().clicksLeft(last);
        if (countedPage != stage.pagesOpened()) {
            countedPage = stage.pagesOpened();
            clicksOfPage = left;
        }
        boolean isNumbered = left > 0 && left <= clicksOfPage && clicksOfPage > 1;
        return tab.activity()
                .nextClick(last)
                .map(click -> new Click(
                        isNumbered
                                ? Message.of("click.numbered", click.title(), clicksOfPage - left + 1, clicksOfPage)
                                : click.title(),
                        () -> {
                            click.effect().run();
                            undo.push(() -> tab.activity(FollowingSearch.class)
                                    .ifPresentOrElse(
                                            following -> tab.playback().move(player -> player.goTo(before)),
                                            () -> tab.activity().restart()));
                        }));
    }

    private Optional<Click> onThePage(Tab tab) {
        BugHunt hunt = tab.bugHunt();
        if (hunt.isMystery() && tab.isIn(Mode.WATCH) && hunt.divergence().isPresent()) {
            return Optional.of(hunt.nextHint());
        }
        if (stage.shows(PaneId.IMAGES) && !turnedImages) {
            return Optional.of(new Click(Message.of("click.images"), () -> {
                turnedImages = true;
                tab.tour().turnImages();
            }));
        }
        return Optional.of(new Click(Message.of("click.reveal"), () -> {
                    tab.panes().restage(now -> now.withHidden(false));
                    undo.push(() -> tab.panes().restage(Staging::revealing));
                }))
                .filter(any -> tab.panes().staging().reveals());
    }

    public void forward() {
        next().ifPresent(click -> click.effect().run());
    }

    public boolean canGoBack() {
        tab();
        return !undo.isEmpty() || stage.canTurn(-1);
    }

    public void back() {
        tab();
        if (undo.isEmpty()) {
            stage.turn(-1);
        } else {
            undo.pop().run();
        }
    }
}
