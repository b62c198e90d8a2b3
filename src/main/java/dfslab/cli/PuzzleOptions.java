package dfslab.cli;

import dfslab.puzzle.Judge;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Question;
import dfslab.text.Message;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Model.OptionSpec;

/** A puzzle on the command line. */
interface PuzzleOptions {
    static List<PuzzleOptions> all() {
        return List.of(new LockOptions(), new CyclesOptions(), new CutOptions());
    }

    String name();

    String summary();

    /** Options that make a good example. */
    String example();

    List<OptionSpec> options();

    /** The question, without the options that all puzzles share. */
    Question question(Arguments arguments, Consumer<Message> notes);

    default List<OptionSpec> judgeOptions() {
        return List.of();
    }

    Judge judge();

    /** The judge as {@link #judgeOptions} set it up. */
    default Judge judge(Arguments arguments) {
        return judge();
    }

    static Marks marks(Arguments arguments, Notation notation) {
        return new Marks(
                arguments.get("--seen", text -> Marks.parse(text, notation)).orElse(List.of()),
                arguments.get("--unseen", text -> Marks.parse(text, notation)).orElse(List.of()));
    }
}
