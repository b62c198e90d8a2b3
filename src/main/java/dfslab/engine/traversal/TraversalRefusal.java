package dfslab.engine.traversal;

import dfslab.engine.search.Refusal;

/** Why a plain depth-first search does not make a move. */
public enum TraversalRefusal implements Refusal {
    WALL,
    VISITED,
    /** The user has ruled the edge out. */
    UNSEEN,
    /** A search without the visited test is going round in circles, so its stack would overflow. */
    OVERFLOW;

    @Override
    public boolean isAlreadyVisited() {
        return this == VISITED || this == WALL;
    }

    @Override
    public boolean endsSearch() {
        return this == OVERFLOW;
    }
}
