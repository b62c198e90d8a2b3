package dfslab.teach.player;

import dfslab.engine.search.Census;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.text.Failure;
import dfslab.engine.work.Clock;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Slot;
import java.util.Optional;

/** A census that grows in the background, and can be paused and taken up again. It belongs to the UI thread. */
public final class LiveCensus {
    /** How often the views take in what a long census has learnt, in seconds. */
    private static final double VIEW_EVERY = 0.5;

    private final Census census;
    private final Scope own;
    private final Slot slot;
    private final Clock clock;
    private KnownTree tree;
    private double nextView;
    private boolean paused;
    private boolean needed = true;
    private Optional<Failure> failure = Optional.empty();

    public LiveCensus(SearchRoot root, Scope scope, Clock clock) {
        census = new Census(root, Census.Limits.WINDOW);
        own = scope.newScope();
        slot = new Slot(own);
        this.clock = clock;
        tree = census.tree();
        resume();
    }

    public Census census() {
        return census;
    }

    /** What the census knows. It is the same object until there is more to show. */
    public KnownTree tree() {
        return tree;
    }

    public Coverage coverage() {
        return tree.coverage();
    }

    public boolean isGrowing() {
        return needed && slot.isBusy();
    }

    /** While nothing needs the census, it waits where it is. */
    public void setNeeded(boolean on) {
        if (on != needed) {
            needed = on;
            own.setSuspended(!on);
        }
    }

    public boolean isPaused() {
        return paused;
    }

    /** Why the census ended before its limits, if it did. */
    public Optional<Failure> failure() {
        return failure;
    }

    public void pause() {
        paused |= isGrowing();
        slot.cancel();
        tree = census.tree();
    }

    /** Takes the whole census on this thread, which is for a search so small that a job would only make the views flicker. */
    public void takeNow() {
        if (isGrowing() && !own.defersQuickWork()) {
            slot.cancel();
            tree = take(Progress.NONE);
        }
    }

    public void resume() {
        paused = false;
        nextView = clock.now() + VIEW_EVERY;
        slot.start(this::take, known -> tree = known, this::failed);
    }

    private KnownTree take(Progress progress) {
        census.take(progress, reached -> {
            clock.giveWay();
            return false;
        });
        return census.tree();
    }

    private void failed(Failure why) {
        failure = Optional.of(why);
        tree = census.tree();
    }

    /** Takes in what the census has learnt, and says whether there is more to show. */
    boolean poll() {
        boolean due = isGrowing() && clock.now() >= nextView;
        if (due) {
            tree = census.tree();
            nextView = clock.now() + VIEW_EVERY;
        }
        return due;
    }
}
