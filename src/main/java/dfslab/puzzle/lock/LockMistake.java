package dfslab.puzzle.lock;

import dfslab.puzzle.Mistake;

enum LockMistake implements Mistake {
    NO_SKIP_RULE,
    NEVER_JUMP,
    NO_MINIMUM
}
