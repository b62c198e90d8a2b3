package dfslab.graph.count;

import dfslab.graph.count.Elimination.Link;
import java.math.BigInteger;
import java.util.concurrent.CancellationException;

/**
 * One thread's share of an elimination: the step from states to their successors.
 *
 * <p>States are shared out by which bystanders are ends. The elimination cannot change that, so two shards never make
 * the same successor, and need neither locks nor a merge.
 */
final class Shard implements Runnable {
    private static final int STATES_PER_CHECK = 1024;

    private final Elimination step;
    private final Link[] links;
    private final StateList[] layer;
    private final StateList successors;
    private final StateIndex index;
    private final int number;
    private final int shards;

    private BigInteger cycles = BigInteger.ZERO;
    private volatile int statesSeen;

    Shard(Elimination step, StateList[] layer, StateList successors, StateIndex index, int number, int shards) {
        this.step = step;
        this.layer = layer;
        this.successors = successors;
        this.index = index;
        this.number = number;
        this.shards = shards;
        links = step.links().toArray(new Link[0]);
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
                    branch(state, list, address);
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

    /** Tries every set of links that leaves the vertex with two edges, or with none if it is optional. */
    private void branch(State state, StateList list, int address) {
        int degree = 0;
        int mate = Elimination.NO_SLOT;
        if (step.slot() != Elimination.NO_SLOT) {
            degree = state.degree(step.slot());
            mate = state.farEnd(step.slot());
            state.free(step.slot());
        }
        int allowed = 0;
        int needed = 0;
        for (int i = 0; i < links.length; i++) {
            int neighbourDegree = state.degree(links[i].slot());
            allowed |= ((links[i].mayTake() >> neighbourDegree) & 1) << i;
            needed |= ((~links[i].maySkip() >> neighbourDegree) & 1) << i;
        }
        if (needed == 0 && (degree == 2 || (degree == 0 && step.optional()))) {
            keep(state, 1, list, address);
        }
        long low = state.low();
        long high = state.high();
        for (int firsts = degree == 2 ? 0 : allowed; firsts != 0; firsts &= firsts - 1) {
            Link first = links[Integer.numberOfTrailingZeros(firsts)];
            int stillNeeded = needed & ~Integer.lowestOneBit(firsts);
            if (degree == 1 && stillNeeded == 0) {
                state.load(low, high);
                // The vertex drops out of its path, as if its mate were free and took the link instead.
                state.free(mate);
                join(state, mate, first.slot(), first.ways(), list, address);
            }
            for (int seconds = degree == 0 ? firsts & (firsts - 1) : 0; seconds != 0; seconds &= seconds - 1) {
                if ((stillNeeded & ~Integer.lowestOneBit(seconds)) == 0) {
                    Link second = links[Integer.numberOfTrailingZeros(seconds)];
                    state.load(low, high);
                    join(state, first.slot(), second.slot(), first.ways() * second.ways(), list, address);
                }
            }
        }
    }

    /** Connects two slots through the eliminated vertex, which makes one path of two or closes a cycle. */
    private void join(State state, int one, int other, int ways, StateList list, int address) {
        int oneEnd = state.farEnd(one);
        int otherEnd = state.farEnd(other);
        state.fill(one);
        state.fill(other);
        if (oneEnd != other) {
            state.pair(oneEnd, otherEnd);
            keep(state, ways, list, address);
        } else if (step.mayClose() && !state.hasEnds() && state.covers(step.required())) {
            cycles = cycles.add(list.count(address).multiply(BigInteger.valueOf(ways)));
        }
    }

    private void keep(State state, int ways, StateList list, int address) {
        int successor = index.findOrAppend(successors, state.low(), state.high());
        for (int way = 0; way < ways; way++) {
            successors.addCount(successor, list, address);
        }
    }
}
