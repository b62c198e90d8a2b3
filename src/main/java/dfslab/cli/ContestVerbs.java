package dfslab.cli;

import dfslab.puzzle.Judge;
import dfslab.puzzle.Verdict;
import dfslab.scene.Arguments;
import dfslab.scene.PuzzleOptions;
import dfslab.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;

/** The verbs that speak the contest's formats. */
final class ContestVerbs {
    static final Verb JUDGE = new Verb(
            "judge", "Read the contest's input and print its output.", ContestVerbs::declareJudge, ContestVerbs::judge);
    static final Verb CHECK = new Verb(
            "check",
            "Explain the first difference in someone's contest output.",
            ContestVerbs::declareCheck,
            ContestVerbs::check);

    private ContestVerbs() {}

    private static String declareJudge(PuzzleOptions puzzle, CommandSpec command) {
        Picocli.declare(command, puzzle.judgeOptions());
        if (!puzzle.type().judge().readsInput()) {
            return "";
        }
        Picocli.declare(command, List.of(Arguments.ENCODING));
        command.addPositional(Picocli.positional(0, "FILE", false, "The input (standard input)."));
        return "sample.in";
    }

    private static int judge(Invocation invocation) {
        Judge judge = invocation.puzzle().judge(invocation.arguments());
        return withInput(invocation, input -> {
            judge.answer(input, invocation.terminal()::println, invocation::note, invocation.progress());
            return Verb.DONE;
        });
    }

    private static String declareCheck(PuzzleOptions puzzle, CommandSpec command) {
        Picocli.declare(command, List.of(Arguments.ENCODING));
        if (puzzle.type().judge().readsInput()) {
            command.addPositional(Picocli.positional(0, "INPUT", true, "The contest's input."));
        }
        command.addPositional(Picocli.positional(
                puzzle.type().judge().readsInput() ? 1 : 0,
                "OUTPUT",
                true,
                "What the program printed; - for standard input."));
        return puzzle.type().judge().readsInput() ? "sample.in mine.out" : "mine.out";
    }

    private static int check(Invocation invocation) {
        Judge judge = invocation.puzzle().judge(invocation.arguments());
        Terminal terminal = invocation.terminal();
        String output = invocation.read(invocation.file(judge.readsInput() ? 1 : 0), text -> text);
        Verdict verdict = withInput(invocation, input -> judge.check(input, output, invocation.progress()));
        terminal.println(invocation.language().say(verdict.message()));
        printScene(invocation, verdict.exhibit());
        return verdict.finding() == Verdict.Finding.CORRECT ? Verb.DONE : Verb.FAILED;
    }

    static void printScene(Invocation invocation, Optional<Verdict.Exhibit> exhibit) {
        exhibit.map(Scene::of)
                .map(invocation.commands().scenes()::write)
                .ifPresent(line ->
                        invocation.terminal().println(invocation.language().say("cli.see", line)));
    }

    private static <T> T withInput(Invocation invocation, Function<String, T> use) {
        return invocation.puzzle().type().judge().readsInput()
                ? invocation.read(invocation.file(0), use)
                : use.apply("");
    }
}
