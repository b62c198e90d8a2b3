package dfslab.problems.cut;

import dfslab.engine.control.Control;
import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemCommand;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.option.StoredOption;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Urgency;
import dfslab.problems.board.MarkOptions;
import java.util.List;
import java.util.stream.Stream;

/** The cut's controls: its marks, turning one piece onto the other, the board, and what counts as the same. */
record CutControls(ProblemTab tab, StoredOption<Setup> size, Gestures gestures) implements ProblemControls {
    private CutQuestion cut() {
        return (CutQuestion) tab.question();
    }

    private ProblemCommand turn() {
        return new ProblemCommand("cut.turn", "X", tab::turnSolution).thatOnlyShows();
    }

    @Override
    public List<ProblemCommand> commands() {
        return List.of(turn());
    }

    @Override
    public List<Control> main() {
        String why = cut().symmetry() == Symmetry.REFLECTION
                ? "cut.why-pair"
                : cut().board().size().isSquare() ? "cut.why-divide" : "cut.why-halve";
        return List.of(
                new Control.Chips(
                        "cut.edges",
                        Message.of("cut.hint"),
                        MarkOptions.chipsOf(cut()).toList()),
                new Control.Button(turn()),
                new Control.Link("cut.why-divide", Message.of(why), tab::showImages));
    }

    @Override
    public List<Control> more() {
        return List.of(
                Control.of(size, tab),
                new Control.Radios(
                        "cut.what-to-count",
                        Stream.of(Symmetry.values()).map(this::itemOf).toList(),
                        Words.of(cut().symmetry())));
    }

    private Control.Item itemOf(Symmetry symmetry) {
        Question asked = cut().upTo(symmetry);
        boolean offered = symmetry.allowsMarks() || cut().marks().isEmpty();
        String count = asked.tactics().isFaulty() || !offered
                ? "–"
                : Answer.text(tab.count(asked, Urgency.DETAIL), Integer.SIZE);
        return new Control.Item(
                Words.of(symmetry),
                Message.of("cut.up-to." + Words.of(symmetry)),
                count,
                offered,
                () -> tab.ask(asked));
    }
}
