package dfslab.scene.puzzles;

import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Setup;
import dfslab.puzzle.cut.Board;
import dfslab.puzzle.cut.CutQuestion;
import dfslab.puzzle.cut.CutType;
import dfslab.puzzle.cut.Symmetry;
import dfslab.scene.Option;
import dfslab.scene.PuzzleOptions;
import dfslab.scene.StoredOption;
import dfslab.text.BadInput;
import dfslab.text.Size;
import dfslab.text.Words;
import java.util.List;

public final class CutOptions implements PuzzleOptions {
    @Override
    public PuzzleType type() {
        return CutType.CUT;
    }

    @Override
    public String summary() {
        return "Ways to cut a board into two congruent pieces.";
    }

    @Override
    public String example() {
        return "--up-to reflection";
    }

    @Override
    public List<StoredOption<Setup>> options() {
        CutQuestion standard = CutQuestion.DEFAULT;
        return List.of(
                StoredOption.ofQuestion(
                        CutQuestion.class,
                        StoredOption.of(
                                new Option("--size", "N|RxC", "The board, up to 14x14 (6)."),
                                (cut, text) -> cut.on(new Board(Size.parse(text))),
                                cut -> StoredOption.unless(
                                        cut.board().equals(standard.board()),
                                        cut.board().size()::toString))),
                MarkOptions.seen("Edges of cells that the cut runs along, such as d4-d3; a1 is the top left corner."),
                MarkOptions.unseen("Edges that it does not run along."),
                StoredOption.ofQuestion(
                        CutQuestion.class,
                        StoredOption.of(
                                new Option(
                                        "--up-to",
                                        "SYMMETRY",
                                        "nothing, half-turn, rotation or reflection (rotation; with marks, half-turn)."),
                                CutOptions::readSymmetry,
                                cut -> StoredOption.unless(
                                        cut.chosen() == standard.chosen(), () -> Words.of(cut.chosen())))));
    }

    private static CutQuestion readSymmetry(CutQuestion cut, String word) {
        Symmetry symmetry = Words.parse(Symmetry.class, word);
        if (!cut.marks().isEmpty() && !symmetry.allowsMarks()) {
            throw new BadInput("cut.marks-symmetry");
        }
        return cut.upTo(symmetry);
    }
}
