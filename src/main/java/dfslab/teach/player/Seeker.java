package dfslab.teach.player;

import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Locator;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Failure;
import dfslab.engine.work.Failures;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Slot;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Locator}'s look-ups as jobs, and tries them again as the census grows or the index comes on offer. It belongs
 * to the UI thread, and the newest request wins.
 */
final class Seeker {
    /** What could be looked up at some moment. */
    private record Knowledge(KnownTree tree, boolean indexed, boolean mayImprove) {}

    private final LiveCensus census;
    private final Locator locator;
    private final Slot slot;
    private final boolean isInstant;
    private final Consumer<Failure> failed;
    private @Nullable Runnable retry;
    private @Nullable Knowledge tried;

    /** @param isInstant whether a look-up is so quick that it needs no job */
    Seeker(LiveCensus census, Locator locator, boolean isInstant, Scope scope, Consumer<Failure> failed) {
        this.census = census;
        this.locator = locator;
        this.isInstant = isInstant;
        this.failed = failed;
        slot = new Slot(scope);
    }

    private Knowledge knowledge() {
        return new Knowledge(
                census.tree(),
                locator.index().size().isPresent(),
                census.isGrowing() || locator.index().isPending());
    }

    boolean isBusy() {
        return slot.isBusy() || retry != null;
    }

    double fraction() {
        return slot.fraction();
    }

    void cancel() {
        slot.cancel();
        retry = null;
    }

    /** Tries a waiting request again if there is news, and says whether it did. */
    boolean poll() {
        Runnable again = retry;
        if (again == null || knowledge().equals(tried)) {
            return false;
        }
        retry = null;
        again.run();
        return true;
    }

    /** Runs something when the census or the index knows more than it does now. */
    void later(Runnable again) {
        tried = knowledge();
        retry = again;
    }

    /** Finds a place as soon as that is possible, or fails with the reason why it never will be. */
    void await(Place place, Consumer<Position> found) {
        Knowledge before = knowledge();
        boolean grows =
                census.isGrowing() || (place.isIndexed() && locator.index().isPending());
        find(place, found, () -> {
            if (grows || before.indexed() != knowledge().indexed()) {
                tried = before;
                retry = () -> await(place, found);
            } else {
                failed.accept(Failures.beyond(census.coverage()));
            }
        });
    }

    /** Finds a place if that is possible now. */
    void find(Place place, Consumer<Position> found, Runnable unknown) {
        // Asking for the size puts the index on offer, if the count has come since.
        locator.index().size();
        find(progress -> locator.lookUp(place, progress), found, unknown);
    }

    void find(Function<Progress, Optional<Position>> lookUp, Consumer<Position> found, Runnable unknown) {
        Consumer<Optional<Position>> use = position -> position.ifPresentOrElse(found, unknown);
        if (!isInstant) {
            slot.start(lookUp::apply, use, failed);
            return;
        }
        try {
            use.accept(lookUp.apply(Progress.NONE));
        } catch (Failure e) {
            failed.accept(e);
        }
    }
}
