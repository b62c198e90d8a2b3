package dfslab.engine.graph.count;

import dfslab.engine.graph.count.Elimination.Link;

/** The step from a state to its successors in one elimination. What becomes of them is up to the subclass. */
abstract class Branching {
    final Elimination step;
    private final Link[] links;

    Branching(Elimination step) {
        this.step = step;
        links = step.links().toArray(new Link[0]);
    }

    /**
     * Hears of a successor.
     *
     * @param taken bit i is set if link i is taken
     */
    abstract void keep(State state, int ways, int taken);

    /** Hears that the links close a cycle. */
    abstract void close(int ways, int taken);

    /** Tries every set of links that leaves the vertex with two edges, or with none if it is optional. */
    final void branch(State state) {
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
            keep(state, 1, 0);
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
                join(state, mate, first.slot(), first.ways(), Integer.lowestOneBit(firsts));
            }
            for (int seconds = degree == 0 ? firsts & (firsts - 1) : 0; seconds != 0; seconds &= seconds - 1) {
                if ((stillNeeded & ~Integer.lowestOneBit(seconds)) == 0) {
                    Link second = links[Integer.numberOfTrailingZeros(seconds)];
                    state.load(low, high);
                    join(
                            state,
                            first.slot(),
                            second.slot(),
                            first.ways() * second.ways(),
                            Integer.lowestOneBit(firsts) | Integer.lowestOneBit(seconds));
                }
            }
        }
    }

    /** Connects two slots through the eliminated vertex, which makes one path of two or closes a cycle. */
    private void join(State state, int one, int other, int ways, int taken) {
        int oneEnd = state.farEnd(one);
        int otherEnd = state.farEnd(other);
        state.fill(one);
        state.fill(other);
        if (oneEnd != other) {
            state.pair(oneEnd, otherEnd);
            keep(state, ways, taken);
        } else if (step.mayClose() && !state.hasEnds() && state.covers(step.required())) {
            close(ways, taken);
        }
    }
}
