package dfslab.engine.graph.count;

import java.util.ArrayDeque;
import java.util.Deque;

/** The memory of one count, shared by its threads. Pages are reused, which spares the collector from copying them. */
final class Memory {
    static final int PAGE_BITS = 12;

    /** In longs. The largest count of the largest graph takes a fifth of this. */
    static final int PAGE_SIZE = 1 << PAGE_BITS;

    private static final long PAGE_BYTES = (long) PAGE_SIZE * Long.BYTES;

    private final Deque<long[]> sparePages = new ArrayDeque<>();
    private long bytesLeft;

    Memory(long bytes) {
        bytesLeft = bytes;
    }

    /** A page with any content. */
    synchronized long[] takePage() {
        if (!sparePages.isEmpty()) {
            return sparePages.pop();
        }
        reserve(PAGE_BYTES);
        return new long[PAGE_SIZE];
    }

    synchronized void giveBack(long[] page) {
        sparePages.push(page);
    }

    /** Accounts for memory that is about to be allocated, or throws {@link CountTooLarge}. */
    synchronized void reserve(long bytes) {
        while (bytes > bytesLeft && sparePages.poll() != null) {
            bytesLeft += PAGE_BYTES;
        }
        if (bytes > bytesLeft) {
            throw new CountTooLarge();
        }
        bytesLeft -= bytes;
    }
}
