package dfslab.puzzle.cut;

import dfslab.search.Refusal;

enum CutRefusal implements Refusal {
    VISITED,
    TWIN,
    PREFIX,
    SYMMETRY,
    /** Prunes a move after which the rim is out of reach. */
    TRAPPED
}
