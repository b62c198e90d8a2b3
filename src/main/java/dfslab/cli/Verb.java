package dfslab.cli;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Something to do with a puzzle.
 *
 * @param declare adds the verb's options to its command, and gives the arguments of an example
 * @param action gives the exit code
 */
record Verb(
        String name,
        String summary,
        BiFunction<PuzzleOptions, CommandSpec, String> declare,
        ToIntFunction<Invocation> action) {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    /** A verb that is put a question. */
    static Verb asking(
            String name,
            String summary,
            String example,
            Supplier<List<OptionSpec>> options,
            Consumer<Invocation> action) {
        return new Verb(
                name,
                summary,
                (puzzle, command) -> {
                    Scenes.questionOptions(puzzle).forEach(command::addOption);
                    options.get().forEach(command::addOption);
                    return puzzle.example() + " " + example;
                },
                invocation -> {
                    action.accept(invocation);
                    return DONE;
                });
    }

    static List<OptionSpec> rangeOptions() {
        return List.of(
                Arguments.option("--from", "K", "Begin with this number (1)."),
                Arguments.option("--limit", "N", "At most this many (all)."));
    }
}
