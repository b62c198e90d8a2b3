package dfslab.cli;

import dfslab.engine.option.Option;
import dfslab.engine.problem.HasJudge;
import dfslab.engine.problem.Problem;
import dfslab.teach.scene.SceneFormat;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Something to do with a problem.
 *
 * @param action gives the exit code
 */
record Verb(
        String name,
        String summary,
        Predicate<Problem> isOfferedFor,
        BiFunction<SceneFormat, Problem, Syntax> syntax,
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
            String name, String summary, Function<HasJudge, Syntax> syntax, ToIntFunction<Invocation> action) {
        return new Verb(
                name,
                summary,
                HasJudge.class::isInstance,
                (scenes, problem) -> syntax.apply((HasJudge) problem),
                action);
    }

    Verb onlyFor(Predicate<Problem> problems) {
        return new Verb(name, summary, problems, syntax, action);
    }

    /** A verb that takes a question's options, and then its own. */
    static Verb asking(String name, String summary, Syntax own, Consumer<Invocation> action) {
        return new Verb(
                name,
                summary,
                problem -> true,
                (scenes, problem) -> new Syntax(
                                scenes.questionOptions(problem),
                                own.operands(),
                                problem.example() + " " + own.example(),
                                true)
                        .with(own.options()),
                invocation -> {
                    action.accept(invocation);
                    return DONE;
                });
    }
}
