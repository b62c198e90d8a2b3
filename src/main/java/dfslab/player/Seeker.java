package dfslab.player;

import dfslab.scene.Place;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.SearchRoot;
import dfslab.text.Failure;
import dfslab.work.Failures;
import dfslab.work.Scope;
import dfslab.work.Slot;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds places in one search: in its census if that has reached them, and otherwise by the index of its results. Where neither
 * can tell yet, it waits for them. It belongs to the UI thread, and the newest request wins.
 */
final class Seeker {
    /** What could be looked up at some moment. */
    private record Means(KnownTree tree, boolean indexed, boolean mayImprove) {}

    private final LiveCensus census;
    private final LiveIndex index;
    private final Slot slot;
    private final boolean isInstant;
    private final Consumer<Failure> failed;
    private @Nullable Runnable retry;
    private @Nullable Means tried;

    Seeker(LiveCensus census, LiveIndex index, Scope scope, Consumer<Failure> failed) {
        this.census = census;
        this.index = index;
        this.failed = failed;
        slot = new Slot(scope);
        isInstant = index.question().isSmall();
    }

    private Means means() {
        return new Means(census.tree(), index.size().isPresent(), census.isGrowing() || index.isPending());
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
        if (again == null || means().equals(tried)) {
            return false;
        }
        retry = null;
        again.run();
        return true;
    }

    /** Runs something when the census or the index knows more than it does now. */
    void later(Runnable again) {
        tried = means();
        retry = again;
    }

    /** Finds a place as soon as that is possible, or fails with the reason why it never will be. */
    void await(Place place, Consumer<Position> found) {
        Means means = means();
        boolean grows = census.isGrowing() || (place.isIndexed() && index.isPending());
        find(place, found, () -> {
            if (!means.tree().coverage().isWhole() && place.isIndexed() && means.indexed() && !index.hasFailed()) {
                failed.accept(Failures.pastLast(index.size().orElseThrow()));
            } else if (grows || means.indexed() != index.size().isPresent()) {
                tried = means;
                retry = () -> await(place, found);
            } else {
                failed.accept(Failures.beyond(means.tree().coverage()));
            }
        });
    }

    /** Finds a place if that is possible now. */
    void find(Place place, Consumer<Position> found, Runnable unknown) {
        KnownTree tree = census.tree();
        boolean indexed = place.isIndexed()
                && index.size().isPresent()
                && !tree.coverage().isWhole();
        SearchRoot root = census.census().root();
        find(
                progress -> place.findIn(tree)
                        .or(() -> indexed
                                ? index.ask((results, part) -> place.findIn(results, root, part), progress)
                                : Optional.empty()),
                found,
                unknown);
    }

    void find(Function<Progress, Optional<Position>> lookUp, Consumer<Position> found, Runnable unknown) {
        Consumer<Optional<Position>> use = position -> position.ifPresentOrElse(found, unknown);
        if (isInstant) {
            use.accept(lookUp.apply(Progress.NONE));
        } else {
            slot.start(lookUp::apply, use, failed);
        }
    }
}
