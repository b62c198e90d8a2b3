package dfslab.cli;

import dfslab.engine.judge.Judge;
import dfslab.engine.judge.Verdict;
import dfslab.engine.option.Arguments;
import dfslab.engine.problem.HasJudge;
import dfslab.teach.scene.Scene;
import java.util.Optional;
import java.util.function.Function;

/** The verbs that speak the contest's formats. */
final class ContestVerbs {
    static final Verb JUDGE = Verb.judging(
            "judge", "Read the contest's input and print its output.", ContestVerbs::judgeSyntax, ContestVerbs::judge);
    static final Verb CHECK = Verb.judging(
            "check",
            "Explain the first difference in someone's contest output.",
            ContestVerbs::checkSyntax,
            ContestVerbs::check);

    private ContestVerbs() {}

    private static Syntax judgeSyntax(HasJudge problem) {
        return problem.judge().readsInput()
                ? Syntax.of("sample.in", Arguments.ENCODING)
                        .with(problem.judgeOptions())
                        .with(new Syntax.Operand("FILE", "The input (standard input).", 0, 1))
                : Syntax.of("").with(problem.judgeOptions());
    }

    private static int judge(Invocation invocation) {
        Judge judge = invocation.judged().judge(invocation.arguments());
        return withInput(invocation, input -> {
            judge.answer(input, invocation.terminal()::println, invocation::note, invocation.progress());
            return Verb.DONE;
        });
    }

    private static Syntax checkSyntax(HasJudge problem) {
        Syntax input = problem.judge().readsInput()
                ? Syntax.of("sample.in mine.out", Arguments.ENCODING)
                        .with(Syntax.Operand.one("INPUT", "The contest's input."))
                : Syntax.of("mine.out", Arguments.ENCODING);
        return input.with(Syntax.Operand.one("OUTPUT", "What the program printed; - for standard input."));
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
