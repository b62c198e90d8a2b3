package dfslab.cli;

import dfslab.puzzle.Judge;
import dfslab.puzzle.Question;
import dfslab.puzzle.lock.LockJudge;
import dfslab.puzzle.lock.LockQuestion;
import dfslab.puzzle.lock.Pad;
import dfslab.text.Message;
import dfslab.text.Size;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Model.OptionSpec;

final class LockOptions implements PuzzleOptions {
    @Override
    public String name() {
        return "lock";
    }

    @Override
    public String summary() {
        return "Phone lock patterns that show the segments you saw.";
    }

    @Override
    public String example() {
        return "--seen 2-4,2-5,8-5,8-6";
    }

    @Override
    public List<OptionSpec> options() {
        return List.of(
                Arguments.option("--size", "N|RxC", "The pad, of up to 20 dots (3)."),
                Arguments.option("--seen", "A-B,...", "Segments that the pattern has."),
                Arguments.option("--unseen", "A-B,...", "Segments that it does not have."),
                Arguments.option("--length", "N|A-B", "Its number of dots (4 to all)."));
    }

    @Override
    public Question question(Arguments arguments, Consumer<Message> notes) {
        Pad pad = arguments.get("--size", text -> Pad.of(Size.parse(text))).orElse(Pad.PHONE);
        LockQuestion question = LockQuestion.on(pad).with(PuzzleOptions.marks(arguments, pad));
        return arguments
                .range("--length", 1, pad.dots())
                .map(range -> question.withLengths((int) range.first(), (int) range.last()))
                .orElse(question);
    }

    @Override
    public Judge judge() {
        return new LockJudge();
    }
}
