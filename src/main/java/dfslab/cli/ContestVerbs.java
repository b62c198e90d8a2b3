package dfslab.cli;

import dfslab.engine.judge.Judge;
import dfslab.engine.judge.Verdict;
import dfslab.engine.option.Arguments;
import dfslab.engine.problem.HasJudge;
import dfslab.teach.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;

/** The verbs that speak the contest's formats. */
final class ContestVerbs {
    static final Verb JUDGE = Verb.judging(
            "judge", "Read the contest's input and print its output.", ContestVerbs::declareJudge, ContestVerbs::judge);
    static final Verb CHECK = Verb.judging(
            "check",
            "Explain the first difference in someone's contest output.",
            ContestVerbs::declareCheck,
            ContestVerbs::check);

    private ContestVerbs() {}

    private static String declareJudge(HasJudge problem, CommandSpec command) {
        Picocli.declare(command, problem.judgeOptions());
        if (!problem.judge().readsInput()) {
            return "";
        }
        Picocli.declare(command, List.of(Arguments.ENCODING));
        command.addPositional(Picocli.positional(0, "FILE", false, "The input (standard input)."));
        return "sample.in";
    }

    private static int judge(Invocation invocation) {
        Judge judge = invocation.judged().judge(invocation.arguments());
        return withInput(invocation, input -> {
            judge.answer(input, invocation.terminal()::println, invocation::note, invocation.progress());
            return Verb.DONE;
        });
    }

    private static String declareCheck(HasJudge problem, CommandSpec command) {
        Picocli.declare(command, List.of(Arguments.ENCODING));
        if (problem.judge().readsInput()) {
            command.addPositional(Picocli.positional(0, "INPUT", true, "The contest's input."));
        }
        command.addPositional(Picocli.positional(
                problem.judge().readsInput() ? 1 : 0,
                "OUTPUT",
                true,
                "What the program printed; - for standard input."));
        return problem.judge().readsInput() ? "sample.in mine.out" : "mine.out";
    }

    private static int check(Invocation invocation) {
        Judge judge = invocation.judged().judge(invocation.arguments());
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
        return invocation.judged().judge().readsInput() ? invocation.read(invocation.file(0), use) : use.apply("");
    }
}
