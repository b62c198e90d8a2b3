package dfslab.puzzle.cut;

import dfslab.puzzle.Mistake;

enum CutMistake implements Mistake {
    NO_TWIN,
    NO_SYMMETRY
}
