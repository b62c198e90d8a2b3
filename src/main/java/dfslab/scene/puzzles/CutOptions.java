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
                StoredOption.ofQuestion(
                        CutQuestion.class,
                        StoredOption.of(
                                new Option(
                                        "--up-to",
                                        "SYMMETRY",
                                        "nothing, half-turn, rotation or reflection (rotation)."),
                                (cut, word) -> cut.upTo(Words.parse(Symmetry.class, word)),
                                cut -> StoredOption.unless(
                                        cut.symmetry() == standard.symmetry(), () -> Words.of(cut.symmetry())))));
    }
}
