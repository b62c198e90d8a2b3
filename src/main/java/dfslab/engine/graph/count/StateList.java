package dfslab.engine.graph.count;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * States and their counts, side by side in pages. An entry is the two words of a state, then its count in 63-bit limbs,
 * lowest first. The address of an entry is its place in the pages laid end to end.
 */
final class StateList {
    private static final int STATE_WORDS = 2;
    private static final int LIMB_BITS = 63;

    /** Half of what a limb holds, which is ample room for the rounding in {@link #topLimbSum}. */
    private static final double SAFE_LIMB = 0x1p62;

    private final Memory memory;
    private final int limbs;
    private final int stride;
    private long[][] pages = new long[1][];
    private int pageCount;
    private int end;
    private int size;

    /** A bound on the sum of all counts, in units of the top limb. */
    private double topLimbSum;

    StateList(Memory memory, int limbs) {
        this.memory = memory;
        this.limbs = limbs;
        stride = STATE_WORDS + limbs;
    }

    /** The layer before any elimination: there is one way to have taken no edge. */
    static StateList initial(Memory memory) {
        StateList list = new StateList(memory, 1);
        int address = list.append(0, 0);
        list.page(address)[offset(address) + STATE_WORDS] = 1;
        list.topLimbSum = 1;
        return list;
    }

    /** The limbs that no count of the next layer can overflow, if each state goes on in at most so many ways. */
    static int limbsAfter(StateList[] layer, int choices) {
        double sum = 0;
        for (StateList list : layer) {
            sum += list.topLimbSum;
        }
        return layer[0].limbs + (sum * choices < SAFE_LIMB ? 0 : 1);
    }

    static int size(StateList[] layer) {
        int size = 0;
        for (StateList list : layer) {
            size += list.size();
        }
        return size;
    }

    int size() {
        return size;
    }

    /** Entries are at 0, {@code next(0)} and so on, below this address. */
    int end() {
        return end;
    }

    int next(int address) {
        int next = address + stride;
        int room = Memory.PAGE_SIZE - offset(next);
        return room < stride ? next + room : next;
    }

    /** How many entries come before the one at an address. */
    int numberAt(int address) {
        return (address >>> Memory.PAGE_BITS) * (Memory.PAGE_SIZE / stride) + offset(address) / stride;
    }

    long low(int address) {
        return page(address)[offset(address)];
    }

    long high(int address) {
        return page(address)[offset(address) + 1];
    }

    BigInteger count(int address) {
        BigInteger count = BigInteger.ZERO;
        for (int limb = limbs - 1; limb >= 0; limb--) {
            long value = page(address)[offset(address) + STATE_WORDS + limb];
            count = count.shiftLeft(LIMB_BITS).or(BigInteger.valueOf(value));
        }
        return count;
    }

    /** Adds a state with a count of zero, and returns its address. */
    int append(long low, long high) {
        int address = end;
        if (offset(address) == 0) {
            addPage();
        }
        long[] page = page(address);
        int at = offset(address);
        page[at] = low;
        page[at + 1] = high;
        end = next(address);
        size++;
        return address;
    }

    /** Adds to a count one from a list that has no more limbs than this. */
    void addCount(int address, StateList source, int sourceAddress) {
        long[] page = page(address);
        int at = offset(address) + STATE_WORDS;
        long[] sourcePage = source.page(sourceAddress);
        int sourceAt = offset(sourceAddress) + STATE_WORDS;
        long carry = 0;
        long addend = 0;
        for (int limb = 0; limb < limbs; limb++) {
            addend = limb < source.limbs ? sourcePage[sourceAt + limb] : 0;
            long sum = page[at + limb] + addend + carry;
            page[at + limb] = sum & Long.MAX_VALUE;
            carry = sum >>> LIMB_BITS;
        }
        topLimbSum += (double) addend + 1;
    }

    /** Gives the pages back. The list must not be used again. */
    void release() {
        for (int i = 0; i < pageCount; i++) {
            memory.giveBack(pages[i]);
        }
    }

    private void addPage() {
        if (pageCount == pages.length) {
            pages = Arrays.copyOf(pages, 2 * pageCount);
        }
        pages[pageCount] = memory.takePage();
        Arrays.fill(pages[pageCount++], 0);
    }

    private long[] page(int address) {
        return pages[address >>> Memory.PAGE_BITS];
    }

    private static int offset(int address) {
        return address & (Memory.PAGE_SIZE - 1);
    }
}
