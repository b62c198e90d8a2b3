package dfslab.engine.graph.count;

import dfslab.engine.search.Interrupts;
import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One thread's share of an elimination: the step from states to their successors.
 *
 * <p>States are shared out by which bystanders are ends. The elimination cannot change that, so two shards never make
 * the same successor, and need neither locks nor a merge. Each is made on its own thread: made side by side, two would
 * share a cache line, and run no faster than one.
 */
final class Shard extends Branching {
    private static final int STATES_PER_CHECK = 1024;

    /** Successors are stored in batches, so that the processor can wait for many cache misses at once. */
    private static final int BATCH = 64;

    private final StateList successors;
    private final StateIndex index;
    private final long[] lows = new long[BATCH];
    private final long[] highs = new long[BATCH];
    private final long[] hashes = new long[BATCH];
    private final int[] origins = new int[BATCH];
    private int batched;
    private BigInteger cycles = BigInteger.ZERO;

    /** Where the count of the state that is branching stands. */
    private StateList source;

    private int sourceAddress;

    Shard(Elimination step, StateList successors, StateIndex index) {
        super(step);
        this.successors = successors;
        this.index = index;
        source = successors;
    }

    /** The cycles that this elimination closed. */
    BigInteger cycles() {
        return cycles;
    }

    StateList successors() {
        return successors;
    }

    /**
     * Does one of so many shares of the work, unless the thread is interrupted.
     *
     * @param seen grows by the states of the layer that have been looked at
     */
    Shard run(StateList[] layer, int number, int shards, AtomicLong seen) {
        index.clear(StateList.size(layer) / shards);
        State state = new State();
        State bystanders = step.bystanders();
        int count = 0;
        for (StateList list : layer) {
            source = list;
            for (int address = 0; address < list.end(); address = list.next(address)) {
                state.load(list.low(address), list.high(address));
                if (shards == 1 || (Integer.toUnsignedLong(state.hashOfEnds(bystanders)) * shards) >>> 32 == number) {
                    sourceAddress = address;
                    branch(state);
                }
                if (++count % STATES_PER_CHECK == 0) {
                    seen.addAndGet(STATES_PER_CHECK);
                    Interrupts.check();
                }
            }
            storeBatch();
        }
        return this;
    }

    @Override
    void keep(State state, int ways, int taken) {
        for (int way = 0; way < ways; way++) {
            lows[batched] = state.low();
            highs[batched] = state.high();
            hashes[batched] = Hashing.mix(state.low(), state.high());
            origins[batched] = sourceAddress;
            if (++batched == BATCH) {
                storeBatch();
            }
        }
    }

    private void storeBatch() {
        index.prefetch(successors, hashes, batched);
        for (int at = 0; at < batched; at++) {
            successors.addCount(index.findOrAppend(successors, lows[at], highs[at], hashes[at]), source, origins[at]);
        }
        batched = 0;
    }

    @Override
    void close(int ways, int taken) {
        cycles = cycles.add(source.count(sourceAddress).multiply(BigInteger.valueOf(ways)));
    }
}
