package dfslab.puzzle.cycles;

import dfslab.puzzle.Mistake;

enum CyclesMistake implements Mistake {
    NO_CLOSING_EDGE
}
