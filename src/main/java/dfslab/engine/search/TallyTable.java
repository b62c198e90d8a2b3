package dfslab.engine.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A map from a key to a subtree's tally, in primitive arrays at about 50 bytes an entry. One thread writes, and may read
 * with {@link #peek}; all others read with {@link #get}.
 */
final class TallyTable {
    private static final int FIELDS = 5;
    private static final int CHUNK = 1 << 10;

    private final List<long[]> chunks = new ArrayList<>();
    /** Open addressing: an entry's number plus one, or 0 for a free slot. */
    private int[] slots = new int[CHUNK];

    private int size;

    synchronized int size() {
        return size;
    }

    synchronized @Nullable Tally get(long key) {
        return peek(key);
    }

    @Nullable
    Tally peek(long key) {
        int entry = slots[slotOf(key)] - 1;
        if (entry < 0) {
            return null;
        }
        long[] chunk = chunks.get(entry / CHUNK);
        int at = entry % CHUNK * FIELDS;
        return Tally.ofSubtree(chunk[at + 1], chunk[at + 2], chunk[at + 3], chunk[at + 4]);
    }

    /** Adds a key that is not in the table yet. */
    synchronized void put(long key, Tally tally) {
        if (size % CHUNK == 0) {
            chunks.add(new long[CHUNK * FIELDS]);
        }
        long[] fields = {key, tally.calls(), tally.refusals(), tally.deadEnds(), tally.solutions()};
        System.arraycopy(fields, 0, chunks.get(size / CHUNK), size % CHUNK * FIELDS, FIELDS);
        slots[slotOf(key)] = ++size;
        if (size > slots.length * 0.6) {
            slots = new int[slots.length * 2];
            for (int entry = 0; entry < size; entry++) {
                slots[slotOf(keyOf(entry))] = entry + 1;
            }
        }
    }

    private int slotOf(long key) {
        int mask = slots.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 36) & mask;
        while (slots[slot] != 0 && keyOf(slots[slot] - 1) != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private long keyOf(int entry) {
        return chunks.get(entry / CHUNK)[entry % CHUNK * FIELDS];
    }
}
