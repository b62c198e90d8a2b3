package dfslab.search;

import java.util.List;
import java.util.function.Predicate;

/**
 * The sizes of a search's subtrees, which make any step or solution one descent from the root.
 *
 * <p>One thread calls {@link #take}. Meanwhile any thread may ask about the part that is known so far, which is always a
 * beginning of the search. A seek costs a look-up per sibling along the path, or a recount where the sibling is small.
 */
public final class Census {
    /**
     * What a census may use. It stops where it reaches a limit; what it knows stays exact.
     *
     * @param entries how many subtrees are stored at most
     * @param smallest the fewest steps of a stored subtree; smaller ones are recounted
     * @param smallestKeyed the same for states with a key, where one entry serves many subtrees
     * @param walkedSteps how far a search without keys is counted, since each of its steps takes time
     */
    public record Limits(int entries, long smallest, long smallestKeyed, long walkedSteps) {
        /** About 60 MB at most: enough for the 4×4 lock with seen segments. */
        public static final Limits WINDOW = new Limits(1_200_000, 512, 32, 500_000_000);

        /** As much as half the heap holds. */
        public static Limits ofHeap() {
            return new Limits(
                    (int) Math.min(50_000_000, Runtime.getRuntime().maxMemory() / 2 / 56), 1 << 16, 32, Long.MAX_VALUE);
        }
    }

    private final Puzzle puzzle;
    private final Call root;
    private final Limits limits;
    private final TallyTable table = new TallyTable();
    private volatile Survey.Reach reach;

    public Census(Puzzle puzzle, Limits limits) {
        this.puzzle = puzzle;
        this.limits = limits;
        root = Call.root(puzzle);
        reach = new Survey.Reach(Tally.ZERO, List.of(root));
    }

    /** A census that has been taken as far as its limits allow. */
    public static Census of(Puzzle puzzle, Limits limits, Progress progress) {
        Census census = new Census(puzzle, limits);
        census.take(progress, known -> false);
        return census;
    }

    /** Counts until the search ends, a limit is reached, or what is known is enough. Call it once. */
    public void take(Progress progress, Predicate<Tally> enough) {
        Survey survey = new Survey(table, limits, further -> {
            reach = further;
            progress.report(Progress.UNKNOWN);
            if (enough.test(further.known())) {
                throw new Survey.Halt();
            }
        });
        try {
            reach = new Survey.Reach(survey.run(root), List.of());
        } catch (Survey.Halt halted) {
            // The last report stands as the known part.
        }
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    /** The tally of the known part. */
    public Tally known() {
        return reach.known();
    }

    public boolean isComplete() {
        return reach.edge().isEmpty();
    }

    /** The search tree as it is known now. Later progress does not change what this returns. */
    public KnownTree tree() {
        return new KnownTree(root, table, reach);
    }
}
