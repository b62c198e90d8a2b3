package dfslab.problems.cycles;

import dfslab.engine.question.Mistake;

enum CyclesMistake implements Mistake {
    NO_CLOSING_EDGE,
    /** Plain DFS enters a neighbour even if that is visited. */
    NO_VISITED_TEST,
    /** A DFS with a stack of its own marks a vertex when it pushes it, and not when it pops it. */
    MARK_ON_PUSH
}
