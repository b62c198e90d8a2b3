package dfslab.problems.lock;

import dfslab.engine.question.Mistake;

enum LockMistake implements Mistake {
    NO_SKIP_RULE,
    NEVER_JUMP,
    NO_MINIMUM
}
