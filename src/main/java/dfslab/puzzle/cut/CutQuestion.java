package dfslab.puzzle.cut;

import dfslab.puzzle.Counter;
import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.search.SearchRoot;
import dfslab.text.Size;

/** In how many ways can the board be cut into two congruent pieces, up to a symmetry? */
public record CutQuestion(Board board, Symmetry symmetry, Tactics tactics) implements Question {
    public static final CutQuestion DEFAULT =
            new CutQuestion(new Board(new Size(6, 6)), Symmetry.ROTATION, Tactics.NONE);

    private static final int MOST_CELLS_INSTANTLY = 36;

    public CutQuestion on(Board other) {
        CutQuestion fresh = new CutQuestion(other, symmetry, Tactics.NONE);
        return fresh.with(tactics.carriedTo(fresh));
    }

    public CutQuestion upTo(Symmetry other) {
        return new CutQuestion(board, other, tactics);
    }

    @Override
    public CutQuestion with(Tactics other) {
        return new CutQuestion(board, symmetry, other);
    }

    /** The symmetry that the search really uses. */
    Symmetry symmetryInForce() {
        return tactics.makes(CutMistake.NO_SYMMETRY) ? Symmetry.NOTHING : symmetry;
    }

    @Override
    public PuzzleType type() {
        return CutType.CUT;
    }

    @Override
    public SearchRoot root() {
        return new CutRules(this).root();
    }

    @Override
    public Counter counter() {
        return new CutCounter(with(tactics.onlyPrefix()));
    }

    @Override
    public boolean isSmall() {
        return board.size().cells() <= MOST_CELLS_INSTANTLY;
    }

    @Override
    public CutQuestion unfiltered() {
        return with(Tactics.NONE);
    }

    @Override
    public Notation notation() {
        return board;
    }

    @Override
    public Narrator narrator() {
        return new CutNarrator(this);
    }

    @Override
    public CutQuestion withoutSymmetry() {
        return upTo(Symmetry.NOTHING);
    }
}
