package dfslab.cli;

import dfslab.puzzle.Judge;
import dfslab.puzzle.Question;
import dfslab.puzzle.cut.Board;
import dfslab.puzzle.cut.CutJudge;
import dfslab.puzzle.cut.CutQuestion;
import dfslab.puzzle.cut.Symmetry;
import dfslab.text.Message;
import dfslab.text.Size;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Model.OptionSpec;

final class CutOptions implements PuzzleOptions {
    @Override
    public String name() {
        return "cut";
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
    public List<OptionSpec> options() {
        return List.of(
                Arguments.option("--size", "N|RxC", "The board, up to 14x14 (6)."),
                Arguments.option("--up-to", "SYMMETRY", "nothing, half-turn, rotation or reflection (rotation)."));
    }

    @Override
    public Question question(Arguments arguments, Consumer<Message> notes) {
        CutQuestion usual = CutQuestion.DEFAULT;
        return usual.on(arguments
                        .get("--size", text -> new Board(Size.parse(text)))
                        .orElse(usual.board()))
                .upTo(arguments.choice("--up-to", Symmetry.class).orElse(usual.symmetry()));
    }

    @Override
    public Judge judge() {
        return new CutJudge();
    }
}
