package dfslab.problems.cut;

import dfslab.engine.search.Refusal;

enum CutRefusal implements Refusal {
    VISITED,
    TWIN,
    UNSEEN,
    PREFIX,
    SYMMETRY,
    /** Prunes a move after which a seen edge is out of reach. */
    SEEN,
    /** Prunes a move after which the rim is out of reach. */
    TRAPPED;

    @Override
    public boolean isAlreadyVisited() {
        return this == VISITED;
    }
}
