package dfslab.engine.graph.count;

import java.util.List;

/**
 * All that can be known about eliminating one vertex before any state is looked at.
 *
 * @param slot the slot that the vertex gives up, or {@link #NO_SLOT} if it was never on the frontier
 * @param optional whether the cycle may miss the vertex
 * @param links its edges to the vertices that remain
 * @param mayClose whether no forced edge is left and every vertex that must be visited has reached the frontier
 * @param required full in the slots that must be full when the cycle closes
 * @param bystanders full in the slots whose degree this elimination cannot change
 */
record Elimination(int slot, boolean optional, List<Link> links, boolean mayClose, State required, State bystanders) {
    static final int NO_SLOT = -1;

    /**
     * An edge to decide.
     *
     * @param slot the slot of the neighbour
     * @param ways the number of parallel edges that it stands for
     * @param mayTake bit d is set if a neighbour of degree d can take the edge and still finish
     * @param maySkip bit d is set if a neighbour of degree d can do without the edge
     */
    record Link(int slot, int ways, int mayTake, int maySkip) {}

    /** A bound on the number of ways to go on from one state. */
    int maxChoices() {
        int ways = 0;
        for (Link link : links) {
            ways += link.ways();
        }
        return 1 + ways * (ways + 1) / 2;
    }
}
