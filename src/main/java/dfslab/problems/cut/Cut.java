package dfslab.problems.cut;

import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.judge.Contest;
import dfslab.engine.judge.Judge;
import dfslab.engine.option.Option;
import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.HasJudge;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Size;
import dfslab.engine.text.Words;
import dfslab.problems.board.MarkGestures;
import dfslab.problems.board.MarkOptions;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Cutting a board into two congruent pieces. */
public final class Cut implements HasJudge {
    /** The squares first, then every board that is wider than tall. */
    private static final List<OptionControl.Choice> SIZES = IntStream.rangeClosed(2, Grid.MAX_SIDE)
            .boxed()
            .flatMap(rows -> IntStream.rangeClosed(rows, Grid.MAX_SIDE).mapToObj(columns -> new Size(rows, columns)))
            .filter(size -> size.cells() % 2 == 0)
            .sorted(Comparator.comparing(size -> !size.isSquare()))
            .map(OptionControl.Choice::of)
            .toList();

    private static final StoredOption<Setup> SIZE = StoredOption.ofQuestion(
            CutQuestion.class,
            StoredOption.<CutQuestion>of(
                            new Option("--size", "N|RxC", "The board, up to 14x14 (6)."),
                            (cut, text) -> cut.on(new Grid(Size.parse(text))),
                            cut -> StoredOption.unless(
                                    cut.board().equals(CutQuestion.DEFAULT.board()),
                                    cut.board().size()::toString))
                    .withMenu("cut.board", cut -> cut.board().size().toString(), cut -> SIZES));

    private static final StoredOption<Setup> UP_TO = StoredOption.ofQuestion(
            CutQuestion.class,
            StoredOption.of(
                    new Option(
                            "--up-to",
                            "SYMMETRY",
                            "nothing, half-turn, rotation or reflection (rotation; with marks, half-turn)."),
                    Cut::readSymmetry,
                    cut -> StoredOption.unless(
                            cut.chosen() == CutQuestion.DEFAULT.chosen(), () -> Words.of(cut.chosen()))));

    private static CutQuestion readSymmetry(CutQuestion cut, String word) {
        Symmetry symmetry = Words.parse(Symmetry.class, word);
        if (!cut.marks().isEmpty() && !symmetry.allowsMarks()) {
            throw new BadInput("cut.marks-symmetry");
        }
        return cut.upTo(symmetry);
    }

    @Override
    public Question standard() {
        return CutQuestion.DEFAULT;
    }

    @Override
    public List<StoredOption<Setup>> options() {
        return List.of(
                SIZE,
                MarkOptions.seen("Edges of cells that the cut runs along, such as d4-d3; a1 is the top left corner."),
                MarkOptions.unseen("Edges that it does not run along."),
                UP_TO);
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
    public ProblemControls controls(ProblemTab tab) {
        return new CutControls(tab, SIZE, new MarkGestures(tab));
    }

    @Override
    public Judge judge() {
        return new CutJudge();
    }

    @Override
    public Contest contest() {
        return new CutContest();
    }
}
