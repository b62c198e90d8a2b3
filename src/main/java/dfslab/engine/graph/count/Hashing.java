package dfslab.engine.graph.count;

/** Scrambles bits, for tables and for splitting work. */
final class Hashing {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
    private static final long ODD_MULTIPLIER = 0xBF58476D1CE4E5B9L;

    private Hashing() {}

    static long mix(long one, long other) {
        long hash = one * GOLDEN_RATIO + other;
        hash = (hash ^ (hash >>> 32)) * ODD_MULTIPLIER;
        return hash ^ (hash >>> 32);
    }
}
