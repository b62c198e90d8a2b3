package dfslab.cli;

import dfslab.engine.option.Option;
import dfslab.engine.problem.HasJudge;
import dfslab.engine.problem.Problem;
import dfslab.teach.scene.SceneFormat;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Something to do with a problem.
 *
 * @param declare adds the verb's options to its command, and gives the arguments of an example
 * @param action gives the exit code
 */
record Verb(
        String name,
        String summary,
        Predicate<Problem> isOfferedFor,
        BiFunction<Problem, CommandSpec, String> declare,
        ToIntFunction<Invocation> action) {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    static final Option LANG = new Option("--lang", "en|zh", "The language of messages and captions (en).");
    static final Option FORCE =
            Option.flag("--force", "Also replace files that are not named here: numbered frames, or a key.");
    static final Option FROM = new Option("--from", "K", "Begin with this number (1).");
    static final Option LIMIT = new Option("--limit", "N", "At most this many (all).");

    /** A verb that only a problem with a judge has. */
    static Verb judging(
            String name,
            String summary,
            BiFunction<HasJudge, CommandSpec, String> declare,
            ToIntFunction<Invocation> action) {
        return new Verb(
                name,
                summary,
                HasJudge.class::isInstance,
                (problem, command) -> declare.apply((HasJudge) problem, command),
                action);
    }

    Verb onlyFor(Predicate<Problem> problems) {
        return new Verb(name, summary, problems, declare, action);
    }

    /** A verb that takes a question's options. */
    static Verb asking(
            String name, String summary, String example, Consumer<CommandSpec> declare, Consumer<Invocation> action) {
        return new Verb(
                name,
                summary,
                problem -> true,
                (problem, command) -> {
                    Picocli.declare(command, SceneFormat.questionOptions(problem));
                    declare.accept(command);
                    return problem.example() + " " + example;
                },
                invocation -> {
                    action.accept(invocation);
                    return DONE;
                });
    }

    static Verb asking(String name, String summary, String example, List<Option> options, Consumer<Invocation> action) {
        return asking(name, summary, example, command -> Picocli.declare(command, options), action);
    }
}
