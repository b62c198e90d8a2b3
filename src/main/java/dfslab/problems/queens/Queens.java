package dfslab.problems.queens;

import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.option.Option;
import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.text.Size;
import dfslab.problems.board.MarkOptions;
import dfslab.problems.board.PlaceControls;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** N queens on a board of N by N, of which none attacks another. */
public final class Queens implements Problem {
    private static final int LARGEST = 16;

    @Override
    public Question standard() {
        return QueensQuestion.DEFAULT;
    }

    @Override
    public List<StoredOption<Setup>> options() {
        StoredOption<QueensQuestion> size = StoredOption.<QueensQuestion>of(
                        new Option("--size", "N", "The side of the board, up to " + LARGEST + " (8)."),
                        (question, text) ->
                                question.withSize((int) Numbers.within(text, 1, LARGEST, Message.of("cli.value"))),
                        question -> StoredOption.unless(
                                question.size() == QueensQuestion.DEFAULT.size(),
                                () -> Integer.toString(question.size())))
                .withMenu(
                        "queens.board",
                        question -> Integer.toString(question.size()),
                        question -> IntStream.rangeClosed(1, LARGEST)
                                .mapToObj(side -> new OptionControl.Choice(
                                        Integer.toString(side), Message.verbatim(new Size(side, side).label())))
                                .toList());
        return Stream.concat(
                        Stream.of(StoredOption.ofQuestion(QueensQuestion.class, size)),
                        MarkOptions.places(
                                "Squares that have a queen, such as b1,d2; a1 is the top left.",
                                "Squares that have none."))
                .toList();
    }

    @Override
    public ProblemControls controls(ProblemTab tab) {
        return new PlaceControls(options(), tab);
    }

    @Override
    public String summary() {
        return "Ways to place N queens so that none attacks another.";
    }

    @Override
    public String example() {
        return "--size 7 --avoids a1";
    }
}
