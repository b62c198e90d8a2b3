package dfslab.graph.count;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;

/**
 * One thread's share of an elimination: the step from states to their successors.
 *
 * <p>States are shared out by which bystanders are ends. The elimination cannot change that, so two shards never make
 * the same successor, and need neither locks nor a merge.
 */
final class Shard extends Branching implements Runnable {
    private static final int STATES_PER_CHECK = 1024;

    private final StateList[] layer;
    private final StateList successors;
    private final StateIndex index;
    private final int number;
    private final int shards;

    private BigInteger cycles = BigInteger.ZERO;
    private volatile int statesSeen;
    /** Where the count of the state that is branching stands. */
    private StateList source;

    private int sourceAddress;

    Shard(Elimination step, StateList[] layer, StateList successors, StateIndex index, int number, int shards) {
        super(step);
        this.layer = layer;
        this.successors = successors;
        this.index = index;
        this.number = number;
        this.shards = shards;
        source = layer[0];
    }

    /** The cycles that this elimination closed. */
    BigInteger cycles() {
        return cycles;
    }

    /** How many states of the layer this shard has been through. Any thread may ask. */
    int statesSeen() {
        return statesSeen;
    }

    /** Does the work, unless the thread is interrupted. */
    @Override
    public void run() {
        index.clear(StateList.size(layer) / shards);
        State state = new State();
        int seen = 0;
        for (StateList list : layer) {
            for (int address = 0; address < list.end(); address = list.next(address)) {
                state.load(list.low(address), list.high(address));
                if (isMine(state)) {
                    source = list;
                    sourceAddress = address;
                    branch(state);
                }
                if (++seen % STATES_PER_CHECK == 0) {
                    statesSeen = seen;
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException();
                    }
                }
            }
        }
    }

    private boolean isMine(State state) {
        return shards == 1 || (Integer.toUnsignedLong(state.hashOfEnds(step.bystanders())) * shards) >>> 32 == number;
    }

    @Override
    void keep(State state, int ways, int taken) {
        int successor = index.findOrAppend(successors, state.low(), state.high());
        for (int way = 0; way < ways; way++) {
            successors.addCount(successor, source, sourceAddress);
        }
    }

    @Override
    void close(int ways, int taken) {
        cycles = cycles.add(source.count(sourceAddress).multiply(BigInteger.valueOf(ways)));
    }
}
