package dfslab.puzzle;

import java.util.Arrays;
import java.util.BitSet;

/** An immutable set of small numbers, cheap enough to copy at every move. */
public final class Bits {
    private final long[] words;

    private Bits(long[] words) {
        this.words = words;
    }

    /** An empty set with room for the numbers below {@code size}. */
    public static Bits none(int size) {
        return of(new BitSet(), size);
    }

    public static Bits of(BitSet members, int size) {
        return new Bits(Arrays.copyOf(members.toLongArray(), size / Long.SIZE + 1));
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
