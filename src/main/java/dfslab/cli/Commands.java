package dfslab.cli;

import static java.util.Objects.requireNonNull;

import dfslab.engine.option.Arguments;
import dfslab.engine.option.TextFiles;
import dfslab.engine.problem.Problem;
import dfslab.engine.search.OutOfReach;
import dfslab.engine.text.Assets;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Language;
import dfslab.engine.text.Words;
import dfslab.engine.work.Failures;
import dfslab.io.file.InputFiles;
import dfslab.teach.scene.Scene;
import dfslab.teach.scene.SceneFormat;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Finds the verb that was asked for, runs it, and turns whatever goes wrong into one message and an exit code. */
public record Commands(SceneFormat scenes, Commands.Window window) {
    /** Opens the window, and returns when it is closed. */
    public interface Window {
        /** The file name is that which the scene was read from, or empty. */
        void open(Optional<Scene> scene, String fileName, Optional<Language> language);
    }

    private static final String LESSON = "lesson";

    private static final List<Verb> VERBS = List.of(
            SearchVerbs.COUNT,
            SearchVerbs.LIST,
            ResultVerbs.RANK,
            ResultVerbs.SAMPLE,
            SearchVerbs.USAGE,
            ContestVerbs.JUDGE,
            SearchVerbs.OPEN,
            SearchVerbs.TRACE,
            RenderVerb.RENDER,
            WebVerbs.WORKSHEET,
            ContestVerbs.CHECK,
            RunVerb.RUN);

    public int run(List<String> words, Terminal terminal) {
        Language language =
                words.contains("--lang=zh") || Collections.indexOfSubList(words, List.of("--lang", "zh")) >= 0
                        ? Language.CHINESE
                        : Language.ENGLISH;
        Failure failure;
        try {
            int code = dispatch(words, terminal);
            terminal.flush();
            return code;
        } catch (Failure | OutOfReach | OutOfMemoryError e) {
            failure = Failures.explain(e).orElseThrow();
        } catch (UncheckedIOException e) {
            String reason = String.valueOf(requireNonNull(e.getCause()).getMessage());
            // Java has no exception of its own for a closed pipe.
            if (reason.matches("(?is).*(pipe|管道).*")) {
                return Verb.DONE;
            }
            failure = new Failure("cli.output", reason);
        }
        terminal.note("dfs-lab: " + language.say(failure.message()));
        return failure instanceof BadInput ? Verb.BAD_INPUT : Verb.FAILED;
    }

    private int dispatch(List<String> words, Terminal terminal) {
        if (words.isEmpty()) {
            window.open(Optional.empty(), "", Optional.empty());
            return Verb.DONE;
        }
        for (String word : words) {
            // Java puts this character in place of any byte that the locale has no meaning for.
            if (word.indexOf('\uFFFD') >= 0) {
                throw new BadInput("cli.undecodable", InputText.excerpt(word));
            }
        }
        CommandLine.ParseResult parsed = Picocli.parse(tree(words), words);
        while (!parsed.isUsageHelpRequested() && !parsed.isVersionHelpRequested() && parsed.hasSubcommand()) {
            parsed = parsed.subcommand();
        }
        CommandSpec command = parsed.commandSpec();
        if (parsed.isUsageHelpRequested()) {
            command.commandLine()
                    .getUsageMessage(CommandLine.Help.Ansi.OFF)
                    .lines()
                    .forEach(terminal::println);
            return Verb.DONE;
        }
        if (parsed.isVersionHelpRequested()) {
            terminal.println("DFS Lab " + Assets.version());
            return Verb.DONE;
        }
        if (!command.subcommands().isEmpty()) {
            throw new BadInput(
                    "cli.no-verb", String.join(", ", command.subcommands().keySet()));
        }
        Map<String, String> values = Picocli.valuesOf(parsed);
        Language language = new Arguments(values, note -> {}, TextFiles.NONE)
                .get(Verb.LANG, word -> Words.oneOf(List.of(Language.values()), Language::tag, word))
                .orElse(Language.ENGLISH);
        InputFiles inputs = InputFiles.anywhere();
        Invocation invocation = new Invocation(
                this,
                problemsIn(words).get(0),
                new Arguments(values, note -> terminal.note(language.say("cli.note", note)), inputs),
                inputs,
                parsed.matchedPositionals().stream()
                        .distinct()
                        .flatMap(positional -> positional.originalStringValues().stream())
                        .toList(),
                language,
                terminal);
        return (words.get(0).equals(LESSON)
                        ? WebVerbs.LESSON
                        : named(VERBS, Verb::name, words, 1).get(0))
                .action()
                .applyAsInt(invocation);
    }

    /** Only the branch that the words name is built: the whole tree would slow every command. */
    private CommandSpec tree(List<String> words) {
        CommandSpec root = command(
                "dfs-lab",
                "Depth-first search and backtracking, made visible. With no arguments, opens the window.",
                "lock count --seen 2-4,2-5");
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Print the version.")
                .build());
        for (Problem problem : words.get(0).equals(LESSON) ? List.<Problem>of() : problemsIn(words)) {
            String id = problem.id();
            addVerbs(
                    root,
                    command(id, problem.summary(), id + " count " + problem.example()),
                    problem,
                    named(
                            VERBS.stream()
                                    .filter(verb -> verb.isOfferedFor().test(problem))
                                    .toList(),
                            Verb::name,
                            words,
                            1));
        }
        if (scenes.problem(words.get(0)).isEmpty()) {
            addVerbs(
                    root,
                    command(LESSON, "Lessons, as web pages.", LESSON + " render backtracking -o lesson.html"),
                    scenes.problems().get(0),
                    List.of(WebVerbs.LESSON));
        }
        return root;
    }

    private static void addVerbs(CommandSpec root, CommandSpec parent, Problem problem, List<Verb> verbs) {
        for (Verb verb : verbs) {
            CommandSpec command = command(verb.name(), verb.summary(), "");
            example(
                    command,
                    parent.name() + " " + verb.name() + " " + verb.declare().apply(problem, command));
            Picocli.declare(command, List.of(Verb.LANG));
            parent.addSubcommand(verb.name(), command);
        }
        root.addSubcommand(parent.name(), parent);
    }

    private List<Problem> problemsIn(List<String> words) {
        return named(scenes.commands(), problem -> problem.id(), words, 0);
    }

    /** The one that the word at an index names, or else all. */
    private static <T> List<T> named(List<T> all, Function<T, String> name, List<String> words, int index) {
        List<T> named = all.stream()
                .filter(each -> index < words.size() && name.apply(each).equals(words.get(index)))
                .toList();
        return named.isEmpty() ? all : named;
    }

    private static CommandSpec command(String name, String summary, String example) {
        CommandSpec command = CommandSpec.create().name(name);
        command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
        command.usageMessage().description(summary).sortOptions(false).abbreviateSynopsis(true);
        example(command, example);
        return command;
    }

    private static void example(CommandSpec command, String words) {
        command.usageMessage().footer("", "Example: dfs-lab " + words.strip());
    }
}
