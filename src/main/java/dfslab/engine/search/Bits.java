package dfslab.engine.search;

import java.util.BitSet;

/** An immutable set of small numbers, cheap enough to copy at every move. */
public final class Bits {
    private final long[] words;

    private Bits(long[] words) {
        this.words = words;
    }

    /** An empty set with room for the numbers below {@code size}. */
    public static Bits none(int size) {
        return new Bits(new long[size / Long.SIZE + 1]);
    }

    public static Bits of(BitSet members, int size) {
        // BitSet.toLongArray would do, but the browser's class library gets it wrong.
        Bits bits = none(size);
        members.stream().forEach(number -> bits.words[number >> 6] |= 1L << (number & 63));
        return bits;
    }

    public boolean has(int number) {
        return (words[number >> 6] & 1L << (number & 63)) != 0;
    }

    public Bits with(int number) {
        long[] more = words.clone();
        more[number >> 6] |= 1L << (number & 63);
        return new Bits(more);
    }

    public int size() {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size;
    }

    /** The numbers below 64, as a bit mask. */
    public long firstWord() {
        return words[0];
    }

    public BitSet toBitSet() {
        return BitSet.valueOf(words);
    }
}
