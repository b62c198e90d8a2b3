package dfslab.cli;

import dfslab.puzzle.Judge;
import dfslab.puzzle.Verdict;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.scene.Place;
import dfslab.scene.Scene;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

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
        puzzle.judgeOptions().forEach(command::addOption);
        if (!puzzle.judge().readsInput()) {
            return "";
        }
        command.addPositional(file(0, "FILE", false, "The input (standard input)."));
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
        if (puzzle.judge().readsInput()) {
            command.addPositional(file(0, "INPUT", true, "The contest's input."));
        }
        command.addPositional(file(
                puzzle.judge().readsInput() ? 1 : 0,
                "OUTPUT",
                true,
                "What the program printed; - for standard input."));
        return puzzle.judge().readsInput() ? "sample.in mine.out" : "mine.out";
    }

    private static int check(Invocation invocation) {
        Arguments arguments = invocation.arguments();
        String output = invocation
                .terminal()
                .read(arguments.positional(invocation.puzzle().judge().readsInput() ? 1 : 0, "-"), text -> text);
        Verdict verdict = withInput(
                invocation, input -> invocation.puzzle().judge(arguments).check(input, output, invocation.progress()));
        invocation.terminal().println(arguments.language().say(verdict.message()));
        verdict.exhibit()
                .ifPresent(exhibit -> invocation
                        .terminal()
                        .println(arguments
                                .language()
                                .say(
                                        "cli.see",
                                        new Scene(
                                                        exhibit.question(),
                                                        Place.of(exhibit.step()),
                                                        Mode.WATCH,
                                                        PaneId.DEFAULT)
                                                .line())));
        return verdict.finding() == Verdict.Finding.CORRECT ? Verb.DONE : Verb.FAILED;
    }

    private static <T> T withInput(Invocation invocation, Function<String, T> use) {
        return invocation.puzzle().judge().readsInput()
                ? invocation.terminal().read(invocation.arguments().positional(0, "-"), use)
                : use.apply("");
    }

    private static PositionalParamSpec file(int index, String label, boolean required, String description) {
        return PositionalParamSpec.builder()
                .index(Integer.toString(index))
                .paramLabel(label)
                .type(String.class)
                .arity(required ? "1" : "0..1")
                .required(required)
                .description(description)
                .build();
    }
}
