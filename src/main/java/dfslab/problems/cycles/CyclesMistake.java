package dfslab.problems.cycles;

import dfslab.engine.question.Mistake;

enum CyclesMistake implements Mistake {
    NO_CLOSING_EDGE
}
