package dfslab.problems.cut;

/** What counts as the same. Of the walks that are the same, the search keeps only the first. */
public enum Symmetry {
    NOTHING,
    HALF_TURN,
    ROTATION,
    REFLECTION;

    /** An edge and its twin are one mark, so a half turn keeps the marks, and the other symmetries do not. */
    public boolean allowsMarks() {
        return this == NOTHING || this == HALF_TURN;
    }

    boolean allowsFirst(int move, Grid board) {
        boolean quarterTurns = board.size().isSquare() && (this == ROTATION || this == REFLECTION);
        return this == NOTHING || move == Grid.UP || (move == Grid.RIGHT && !quarterTurns);
    }

    /** Whether a walk that has gone straight so far may make this move. Of two mirrored turns, the earlier is kept. */
    boolean allowsAfterStraight(int heading, int move) {
        boolean turns = heading % 2 != move % 2;
        return this != REFLECTION || !turns || move < Grid.DOWN;
    }
}
