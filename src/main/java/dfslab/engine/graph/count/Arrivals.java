package dfslab.engine.graph.count;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** For each state of a layer, the number of ways to get to it from the first. It moves forward through a diagram. */
final class Arrivals {
    /** Null for a state that is on no cycle. */
    private @Nullable BigInteger[] ways = {BigInteger.ONE};

    /**
     * Moves on to the next layer, by the arcs that take the required links.
     *
     * @param ahead the completions of that layer
     * @return for each link, the number of cycles that take it
     */
    BigInteger[] cross(Arcs arcs, int required, boolean mayClose, Completions ahead) {
        BigInteger[] uses = new BigInteger[Integer.SIZE];
        Arrays.fill(uses, BigInteger.ZERO);
        BitSet possible = ahead.possible();
        @Nullable BigInteger[] next = new BigInteger[possible.length()];
        for (int state = 0; state < ways.length && state < arcs.states(); state++) {
            BigInteger here = ways[state];
            for (int arc = arcs.first(state); here != null && arc < arcs.first(state + 1); arc++) {
                int target = arcs.target(arc);
                int links = arcs.links(arc);
                if ((links & required) != required || !(target == Arcs.CLOSED ? mayClose : possible.get(target))) {
                    continue;
                }
                if (target != Arcs.CLOSED) {
                    BigInteger before = next[target];
                    next[target] = before == null ? here : before.add(here);
                }
                BigInteger cycles = target == Arcs.CLOSED || links == 0 ? here : here.multiply(ahead.of(target));
                for (; links != 0; links &= links - 1) {
                    int link = Integer.numberOfTrailingZeros(links);
                    uses[link] = uses[link].add(cycles);
                }
            }
        }
        ways = next;
        return uses;
    }
}
