package dfslab.engine.graph.count;

import java.util.Arrays;

/** Finds states in the list that is being built: an open-addressing table of addresses, at most half full. */
final class StateIndex {
    private static final int EMPTY = 0;
    private static final int MIN_CAPACITY = 64;

    /**
     * A cell holds an address plus one in these bits, which is enough for {@link Resources#MAX_BYTES}. The others hold
     * a tag from the hash, so that most collisions are told without a look at the list.
     */
    private static final int ADDRESS_MASK = (1 << 28) - 1;

    /** A smaller table stays in the cache anyway. */
    private static final int FEWEST_CELLS_PREFETCHED = 1 << 17;

    private final Memory memory;

    @SuppressWarnings("UnusedVariable") // Storing it keeps the compiler from dropping the reads.
    private long prefetched;

    private int[] cells = {};

    /** The cells in use, a power of two. The array is kept from layer to layer, and may be longer. */
    private int capacity;

    StateIndex(Memory memory) {
        this.memory = memory;
    }

    /** Forgets all states, and makes room for about so many. */
    void clear(int expected) {
        capacity = Math.max(MIN_CAPACITY, 4 * Integer.highestOneBit(expected));
        if (capacity <= cells.length) {
            Arrays.fill(cells, 0, capacity, EMPTY);
        } else {
            memory.reserve((long) (capacity - cells.length) * Integer.BYTES);
            // The budget counts on the old array being collectable while the new one is made.
            cells = new int[0];
            cells = new int[capacity];
        }
    }

    /** Brings into the cache what finding some states will read. No read waits for the one before, as it would there. */
    void prefetch(StateList list, long[] hashes, int count) {
        if (capacity < FEWEST_CELLS_PREFETCHED) {
            return;
        }
        long sum = 0;
        for (int at = 0; at < count; at++) {
            sum += cells[home(hashes[at])];
        }
        for (int at = 0; at < count && list.size() > 0; at++) {
            sum += list.low(Math.max(0, (cells[home(hashes[at])] & ADDRESS_MASK) - 1));
        }
        prefetched = sum;
    }

    /** The address of a state in the list, where it is appended if it is new. The hash is {@link Hashing#mix} of its words. */
    int findOrAppend(StateList list, long low, long high, long hash) {
        int tag = tag(hash);
        int at = home(hash);
        for (int cell = cells[at]; cell != EMPTY; cell = cells[at]) {
            int address = (cell & ADDRESS_MASK) - 1;
            if ((cell & ~ADDRESS_MASK) == tag && list.low(address) == low && list.high(address) == high) {
                return address;
            }
            at = (at + 1) & (capacity - 1);
        }
        int address = list.append(low, high);
        cells[at] = tag | (address + 1);
        if (2 * list.size() > capacity) {
            rebuild(list);
        }
        return address;
    }

    private void rebuild(StateList list) {
        clear(list.size());
        for (int address = 0; address < list.end(); address = list.next(address)) {
            long hash = Hashing.mix(list.low(address), list.high(address));
            int at = home(hash);
            while (cells[at] != EMPTY) {
                at = (at + 1) & (capacity - 1);
            }
            cells[at] = tag(hash) | (address + 1);
        }
    }

    private int home(long hash) {
        return (int) hash & (capacity - 1);
    }

    private static int tag(long hash) {
        return (int) (hash >>> 32) & ~ADDRESS_MASK;
    }
}
