package dfslab.scene;

import dfslab.puzzle.NoIndex;
import dfslab.puzzle.Question;
import dfslab.puzzle.ResultIndex;
import dfslab.puzzle.Solver;
import dfslab.search.Census;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.SearchRoot;
import dfslab.search.State;
import dfslab.work.Failures;
import java.util.concurrent.atomic.AtomicLong;

/** A place that has been found without a window, and as much of the search tree as that took. */
public record Arrival(Position position, KnownTree tree) {
    /** A batch of the census is a few hundred calls. After so many of them, the index is likely to be quicker. */
    private static final int BATCHES_BEFORE_THE_INDEX = 500;

    private static final int BATCHES_AHEAD = 10_000;

    /**
     * Finds a place by a census or, if it is far, by the index of the results.
     *
     * @param lookAhead whether to go on a little, for a picture of what is still to come
     * @throws Failure if the search has no such place, or if it is out of reach
     */
    public static Arrival at(Place place, Question question, boolean lookAhead, Progress progress) {
        SearchRoot root = question.root();
        Census census = new Census(root, Census.Limits.within(progress));
        int ahead = lookAhead ? BATCHES_AHEAD : 0;
        // A picture of the tree wants the sizes of its branches, which a census with keys soon has.
        boolean keepsToCensus = question.isSmall()
                || !place.isIndexed()
                || (lookAhead && root.state().key() != State.NO_KEY);
        take(census, place, ahead, keepsToCensus ? Long.MAX_VALUE : ahead + BATCHES_BEFORE_THE_INDEX, progress);
        if (place.findIn(census.tree()).isEmpty()
                && place.isIndexed()
                && !census.coverage().isWhole()) {
            try {
                return new Arrival(
                        place.findIn(new ResultIndex(question, progress), root, progress)
                                .orElseThrow(() -> Failures.pastLast(Solver.count(question, progress))),
                        census.tree());
            } catch (NoIndex e) {
                take(census, place, 0, Long.MAX_VALUE, progress);
            }
        }
        return new Arrival(place.require(census.tree()), census.tree());
    }

    /** The census of a search up to a step, or as far as it goes. */
    public static KnownTree censusUpTo(Place place, SearchRoot root, Progress progress) {
        Census census = new Census(root, Census.Limits.within(progress));
        take(census, place, 0, Long.MAX_VALUE, progress);
        return census.tree();
    }

    private static void take(Census census, Place place, int fewestBatches, long mostBatches, Progress progress) {
        AtomicLong batches = new AtomicLong();
        // Finding a path costs more than a batch is worth, so it is tried after only some of them.
        census.take(
                progress,
                known -> batches.incrementAndGet() >= mostBatches
                        || (batches.get() > fewestBatches
                                && (!(place instanceof Place.At) || (batches.get() - fewestBatches) % 64 == 1)
                                && place.findIn(census.tree()).isPresent()));
    }
}
