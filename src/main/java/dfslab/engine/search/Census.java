package dfslab.engine.search;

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

        /** An entry's share of the table while that is being enlarged. */
        private static final int BYTES_PER_ENTRY = 78;

        /** The largest limits that fit the memory that the work may use. */
        public static Limits within(Progress progress) {
            return new Limits(
                    (int) Math.min(50_000_000, progress.memory() / BYTES_PER_ENTRY), 1 << 16, 32, Long.MAX_VALUE);
        }
    }

    private final Call root;
    private final TallyTable table = new TallyTable();
    private final CensusBuilder builder;
    private volatile CensusBuilder.Reach reach;

    public Census(SearchRoot searchRoot, Limits limits) {
        root = Call.root(searchRoot);
        builder = new CensusBuilder(root, table, limits);
        reach = builder.reach();
    }

    /** A census that has been taken as far as its limits allow. */
    public static Census of(SearchRoot root, Limits limits, Progress progress) {
        Census census = new Census(root, limits);
        census.take(progress, reached -> false);
        return census;
    }

    /**
     * The tally of a whole search, however long that takes. It stores only subtrees that can be met again.
     *
     * @throws OutOfReach if those do not fit in memory
     */
    public static Tally total(SearchRoot root, Progress progress) {
        Limits usual = Limits.within(progress);
        Limits keyedOnly = new Limits(usual.entries(), Long.MAX_VALUE, usual.smallestKeyed(), Long.MAX_VALUE);
        Coverage coverage = of(root, keyedOnly, progress).coverage();
        if (coverage instanceof Coverage.Whole whole) {
            return whole.total();
        }
        throw new OutOfReach(coverage);
    }

    /**
     * Counts until the search ends, a limit is reached, or what is reached is enough. After that, or after being cancelled
     * through {@code progress}, another call goes on from where this one stopped.
     */
    public synchronized void take(Progress progress, Predicate<Tally> enough) {
        boolean more;
        do {
            more = builder.advance();
            reach = builder.reach();
            progress.report(Progress.UNKNOWN);
        } while (more && !enough.test(reach.coverage().reached()));
    }

    public SearchRoot root() {
        return root.searchRoot();
    }

    public Coverage coverage() {
        return reach.coverage();
    }

    /** The search tree as it is known now. Later progress does not change what this returns. */
    public KnownTree tree() {
        return new KnownTree(root, table, reach);
    }
}
