package dfslab.engine.search;

import java.util.Random;

/**
 * The numbers that {@link Random} specifies for a seed. The browser's class library ignores the seed, and a seed must give the
 * same worksheet or layout everywhere. Only the methods that are overridden here may be used.
 */
public final class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final int STATE_BITS = 48;

    private long state;

    public SeededRandom(long seed) {
        state = seed ^ MULTIPLIER;
    }

    /** For a user's seed. Seeds that are close would give like first numbers, so the seed is mixed by one step of SplitMix64. */
    public static Random mixing(long seed) {
        long mixed = seed + 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return new SeededRandom(mixed ^ (mixed >>> 31));
    }

    private int bits(int count) {
        state = (state * MULTIPLIER + 11) & ((1L << STATE_BITS) - 1);
        return (int) (state >>> (STATE_BITS - count));
    }

    @Override
    public int nextInt() {
        return bits(32);
    }

    @Override
    public int nextInt(int bound) {
        if (Integer.bitCount(bound) == 1) {
            return (int) (((long) bound * bits(31)) >> 31);
        }
        // A draw from the last, incomplete round of remainders would favour the small ones.
        int drawn;
        do {
            drawn = bits(31);
        } while (drawn - drawn % bound > Integer.MAX_VALUE - (bound - 1));
        return drawn % bound;
    }

    @Override
    public boolean nextBoolean() {
        return bits(1) == 1;
    }

    @Override
    public double nextDouble() {
        return (double) (((long) bits(26) << 27) + bits(27)) / (1L << 53);
    }
}
