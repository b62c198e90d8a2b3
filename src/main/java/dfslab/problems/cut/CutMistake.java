package dfslab.problems.cut;

import dfslab.engine.question.Mistake;

enum CutMistake implements Mistake {
    NO_TWIN,
    NO_SYMMETRY
}
