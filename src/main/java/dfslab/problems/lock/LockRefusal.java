package dfslab.problems.lock;

import dfslab.engine.search.Refusal;

enum LockRefusal implements Refusal {
    VISITED,
    SKIPS,
    UNSEEN,
    AVOIDED,
    PREFIX,
    LENGTH,
    /** Prunes a move after which a seen segment can no longer be drawn. */
    SEEN;

    @Override
    public boolean isAlreadyVisited() {
        return this == VISITED;
    }
}
