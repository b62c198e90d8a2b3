package dfslab.engine.graph.count;

import java.math.BigInteger;
import java.util.BitSet;

/** For each state of a layer, the number of ways to complete it to a cycle, in 63-bit limbs with the lowest first. */
final class Completions {
    private static final int LIMB_BITS = 63;
    /** A state has fewer than 2¹² arcs, so that many top limbs below this cannot overflow. */
    private static final long SAFE_TOP = 1L << 50;

    private final long[] counts;
    private final int limbs;
    private long topBits;

    Completions() {
        this(0, 1);
    }

    private Completions(int states, int limbs) {
        counts = new long[states * limbs];
        this.limbs = limbs;
    }

    /** The completions of the layer before this one, by the arcs that take the required links. */
    Completions before(Arcs arcs, int required, boolean mayClose) {
        Completions earlier = new Completions(arcs.states(), limbs + (topBits < SAFE_TOP ? 0 : 1));
        for (int state = 0; state < arcs.states(); state++) {
            for (int arc = arcs.first(state); arc < arcs.first(state + 1); arc++) {
                if ((arcs.links(arc) & required) == required && (mayClose || arcs.target(arc) != Arcs.CLOSED)) {
                    earlier.add(state, this, arcs.target(arc));
                }
            }
            earlier.topBits |= earlier.counts[(state + 1) * earlier.limbs - 1];
        }
        return earlier;
    }

    private void add(int state, Completions later, int target) {
        long carry = target == Arcs.CLOSED ? 1 : 0;
        for (int limb = 0; limb < limbs; limb++) {
            long addend = target == Arcs.CLOSED || limb >= later.limbs ? 0 : later.counts[target * later.limbs + limb];
            long sum = counts[state * limbs + limb] + addend + carry;
            counts[state * limbs + limb] = sum & Long.MAX_VALUE;
            carry = sum >>> LIMB_BITS;
        }
    }

    /** The states that can be completed at all. */
    BitSet possible() {
        BitSet possible = new BitSet(counts.length / limbs);
        for (int at = 0; at < counts.length; at++) {
            if (counts[at] != 0) {
                possible.set(at / limbs);
            }
        }
        return possible;
    }

    BigInteger of(int state) {
        BigInteger count = BigInteger.ZERO;
        for (int at = Math.min((state + 1) * limbs, counts.length) - 1; at >= state * limbs; at--) {
            count = count.shiftLeft(LIMB_BITS).or(BigInteger.valueOf(counts[at]));
        }
        return count;
    }
}
