package dfslab.problems.queens;

import dfslab.engine.question.Mistake;
import dfslab.engine.search.NeverUnmarked;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.SearchRoot;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The queens so far, as the search sees them: the columns and the diagonals that are marked as taken, each as a bit mask. */
final class QueensRules implements NeverUnmarked.Markable {
    enum Reason implements Refusal {
        COLUMN,
        /** The diagonal that runs down to the right. */
        DIAGONAL,
        /** The one that runs down to the left. */
        ANTIDIAGONAL,
        /** The square is ruled out, or its row has a fixed queen elsewhere. */
        AVOIDED,
        PREFIX,
        NO_ROOM
    }

    enum Bug implements Mistake {
        ONE_DIAGONAL
    }

    /** Among the visited marks, each of the three kinds of line has so many bits. */
    private static final int BITS = 32;

    private final QueensQuestion question;
    private final int[] open;
    private final int row;
    private final int columns;
    private final int diagonals;
    private final int antidiagonals;

    private QueensRules(QueensQuestion question, int[] open, int row, int columns, int diagonals, int antidiagonals) {
        this.question = question;
        this.open = open;
        this.row = row;
        this.columns = columns;
        this.diagonals = diagonals;
        this.antidiagonals = antidiagonals;
    }

    static SearchRoot rootOf(QueensQuestion question) {
        return new SearchRoot(
                question.tactics().rootFrom(new QueensRules(question, question.openColumns(), 0, 0, 0, 0)),
                Path.EMPTY,
                true);
    }

    /** The visited marks of the lines through a square, in the order of the reasons. */
    static IntStream linesOf(int row, int column, int size) {
        return IntStream.of(column, BITS + column - row + size - 1, 2 * BITS + row + column);
    }

    @Override
    public int candidateCount() {
        return row == open.length ? 0 : open.length;
    }

    @Override
    public int candidate(int index) {
        return index;
    }

    private int onDiagonals(int inRow) {
        return diagonals >> (open.length - 1 - inRow);
    }

    @Override
    public Outcome attempt(int column) {
        int bit = 1 << column;
        if ((columns & bit) != 0) {
            return Reason.COLUMN;
        }
        if ((onDiagonals(row) & bit) != 0) {
            return Reason.DIAGONAL;
        }
        if ((antidiagonals >> row & bit) != 0 && !question.tactics().makes(Bug.ONE_DIAGONAL)) {
            return Reason.ANTIDIAGONAL;
        }
        if ((open[row] & bit) == 0) {
            return Reason.AVOIDED;
        }
        if (!question.tactics().prefix().allows(row, column)) {
            return Reason.PREFIX;
        }
        QueensRules next = new QueensRules(
                question,
                open,
                row + 1,
                columns | bit,
                diagonals | bit << (open.length - 1 - row),
                antidiagonals | bit << row);
        return question.tactics().prunes(Reason.NO_ROOM) && next.fullRow() >= 0 ? Reason.NO_ROOM : next;
    }

    /** The first row to come that has no free square, or -1. */
    int fullRow() {
        for (int later = row; later < open.length; later++) {
            if ((open[later] & ~(columns | onDiagonals(later) | antidiagonals >> later)) == 0) {
                return later;
            }
        }
        return -1;
    }

    /** The row that a path leaves without a free square, which is why pruning has refused it. */
    static int fullRowAfter(Path path, QueensQuestion question) {
        return ((QueensRules) question.withPruning(Set.of())
                        .root()
                        .follow(path)
                        .orElseThrow()
                        .state())
                .fullRow();
    }

    /** The row of the queen that attacks the last one of a path along a line, or -1 if the line's mark was only left behind. */
    static int attackerOf(Path path, Reason line, int size) {
        IntUnaryOperator lineOf = row -> linesOf(row, path.get(row), size)
                .toArray()[List.of(Reason.values()).indexOf(line)];
        return IntStream.range(0, path.length() - 1)
                .filter(row -> lineOf.applyAsInt(row) == lineOf.applyAsInt(path.length() - 1))
                .findFirst()
                .orElse(-1);
    }

    @Override
    public boolean isSolution() {
        return row == open.length && row >= question.tactics().prefix().length();
    }

    @Override
    public BitSet visited(int index) {
        return BitSet.valueOf(new long[] {columns | (long) diagonals << BITS, antidiagonals});
    }

    @Override
    public QueensRules withVisited(BitSet visited) {
        int[] masks = new int[3];
        visited.stream().forEach(line -> masks[line / BITS] |= 1 << line % BITS);
        return new QueensRules(question, open, row, masks[0], masks[1], masks[2]);
    }
}
