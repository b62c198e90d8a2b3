package dfslab.engine.graph.count;

/** A changeable state of the frontier, packed into two words at five bits a slot. An unused slot reads as free. */
final class State {
    private static final int BITS = 5;
    private static final int SLOTS_PER_WORD = Long.SIZE / BITS;
    static final int SLOTS = 2 * SLOTS_PER_WORD;

    private static final int FREE = 0;
    private static final int FULL = 1;

    /** An end holds this plus the slot of its mate. */
    private static final int END = 2;

    private static final long FIELD = (1 << BITS) - 1;
    private static final long LOWEST_BITS = ((1L << (BITS * SLOTS_PER_WORD)) - 1) / FIELD;

    private long low;
    private long high;

    long low() {
        return low;
    }

    long high() {
        return high;
    }

    void load(long low, long high) {
        this.low = low;
        this.high = high;
    }

    /** How many edges the vertex in a slot has taken. */
    int degree(int slot) {
        int code = get(slot);
        return code >= END ? 1 : 2 * code;
    }

    /** The other end of the path that ends in a slot. A free vertex is a path by itself. */
    int farEnd(int slot) {
        int code = get(slot);
        return code == FREE ? slot : code - END;
    }

    void free(int slot) {
        set(slot, FREE);
    }

    void fill(int slot) {
        set(slot, FULL);
    }

    void pair(int one, int other) {
        set(one, END + other);
        set(other, END + one);
    }

    boolean hasEnds() {
        return (ends(low) | ends(high)) != 0;
    }

    /** Whether a state without ends is full wherever the other is. */
    boolean covers(State other) {
        return (low & other.low) == other.low && (high & other.high) == other.high;
    }

    /** A hash of which slots are ends, among those that are full in the mask. It ignores who their mates are. */
    int hashOfEnds(State mask) {
        return (int) Hashing.mix(ends(low) & mask.low, ends(high) & mask.high);
    }

    /** Sets the lowest bit of each slot that has a higher bit set. */
    private static long ends(long word) {
        return ((word >>> 1) | (word >>> 2) | (word >>> 3) | (word >>> 4)) & LOWEST_BITS;
    }

    private int get(int slot) {
        long shifted = slot < SLOTS_PER_WORD ? low >>> (BITS * slot) : high >>> (BITS * (slot - SLOTS_PER_WORD));
        return (int) (shifted & FIELD);
    }

    private void set(int slot, long code) {
        if (slot < SLOTS_PER_WORD) {
            low = replace(low, BITS * slot, code);
        } else {
            high = replace(high, BITS * (slot - SLOTS_PER_WORD), code);
        }
    }

    private static long replace(long word, int shift, long code) {
        return (word & ~(FIELD << shift)) | (code << shift);
    }
}
