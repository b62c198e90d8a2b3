package dfslab.problems.cycles;

import dfslab.engine.search.Refusal;

enum CyclesRefusal implements Refusal {
    VISITED,
    UNSEEN,
    PREFIX,
    /** Prunes a move after which a seen edge can no longer be used. */
    SEEN,
    /** Prunes a move that leaves an unvisited vertex without both a way in and a way out. */
    DEAD_END,
    /** Prunes a move that splits the unvisited vertices or, on the way to an end, cuts that end off. */
    CUT_OFF;

    @Override
    public boolean isAlreadyVisited() {
        return this == VISITED;
    }
}
