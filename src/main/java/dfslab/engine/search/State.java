package dfslab.engine.search;

import java.util.BitSet;

/**
 * All that the rules need to know about a path. States are immutable, so undoing a move is dropping one, and any thread may
 * use one. Asking the same of a state twice gives the same answer: the search steps back by asking again.
 */
public non-sealed interface State extends Outcome {
    long NO_KEY = -1;

    int candidateCount();

    /** The move that is tried in the given turn, counted from 0. Moves are not negative, and no two turns have the same move. */
    int candidate(int index);

    /** Tries one of the candidates. */
    Outcome attempt(int move);

    boolean isSolution();

    /** The places that are marked visited when the given candidate's turn comes, in a set that the caller may change. */
    default BitSet visited(int index) {
        return new BitSet();
    }

    /** A non-negative number shared only by states with equal subtrees, or {@link #NO_KEY}. */
    default long key() {
        return NO_KEY;
    }

    /** Whether the call of an earlier state on the path is over. That is only so where a path lists more than the call stack. */
    default boolean hasReturnedFrom(State earlier) {
        return false;
    }

    /** The turn in which a move is tried, or -1 if it is no candidate. */
    default int indexOf(int move) {
        for (int index = 0; index < candidateCount(); index++) {
            if (candidate(index) == move) {
                return index;
            }
        }
        return -1;
    }
}
