package dfslab.engine.traversal;

import dfslab.engine.question.Mistake;

public enum TraversalMistake implements Mistake {
    /** The search enters a neighbour even if that neighbour is visited. */
    NO_VISITED_TEST,
    /** A search with a stack of its own marks a vertex when it pushes the vertex, and not when it pops it. */
    MARK_ON_PUSH
}
