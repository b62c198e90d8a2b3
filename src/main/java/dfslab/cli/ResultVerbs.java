package dfslab.cli;

import static java.util.stream.Collectors.joining;

import dfslab.engine.judge.Verdict;
import dfslab.engine.option.Option;
import dfslab.engine.problem.ChecksAnswers;
import dfslab.engine.question.Narration;
import dfslab.engine.question.Notation;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.SeededRandom;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Failure;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** The verbs that go from a solution to its number, and from random numbers to solutions. */
final class ResultVerbs {
    private static final int LARGEST_SAMPLE = 1_000_000;
    private static final Option SIZE = new Option("--limit", "N", "How many to draw (1).");
    private static final Option SEED = new Option("--seed", "S", "The same seed draws the same ones (any).");

    static final Verb RANK = Verb.asking(
            "rank",
            "Print the number that a solution has in the list.",
            Syntax.of("PATH")
                    .with(new Syntax.Operand(
                            "PATH", "The solution as list prints it, such as 2 4 1 5 or URR.", 1, Integer.MAX_VALUE)),
            ResultVerbs::rank);
    static final Verb SAMPLE = Verb.asking(
            "sample",
            "Print solutions that are drawn uniformly from all of them.",
            Syntax.of("--limit 5", SIZE, SEED),
            ResultVerbs::sample);

    private ResultVerbs() {}

    /** A line of the list that is pasted after the verb comes as several words, from which the shell has removed the quotes. */
    private static String asPrinted(List<String> words) {
        return words.stream()
                .map(word -> words.size() > 1 && word.contains(" ") ? '"' + word + '"' : word)
                .collect(joining(" "));
    }

    private static void rank(Invocation invocation) {
        Question question = invocation.question().withPruning(Set.of());
        if (invocation.ownerOf(question) instanceof ChecksAnswers problem
                && !question.tactics().isFaulty()) {
            Verdict verdict = problem.check(question, asPrinted(invocation.files()));
            if (verdict.finding() != Verdict.Finding.CORRECT) {
                throw new Failure(verdict.message());
            }
            invocation.terminal().println("1");
            return;
        }
        Notation notation = question.notation();
        Path path = notation.parseSolution(asPrinted(invocation.files()));
        if (question.root().step(Step.Kind.FOUND, path).isEmpty()) {
            Call call = question.root().followAsFarAsAllowed(path);
            Message why = !path.startsWith(call.path())
                    ? Message.of("check.route-start", notation.move(call.path().get(0)))
                    : call.depth() < path.length()
                            ? Narration.ofAttempt(question, call, path.get(call.depth()))
                            : Message.of("rank.unfinished");
            throw new Failure("rank.none", InputText.excerpt(notation.path(path)), why);
        }
        invocation
                .terminal()
                .println(Results.rank(question, path, invocation.progress()).toString());
    }

    private static void sample(Invocation invocation) {
        Question question = invocation.question();
        int size = invocation
                .arguments()
                .number(SIZE, 0, LARGEST_SAMPLE)
                .orElse(1L)
                .intValue();
        Random random =
                invocation.arguments().number(SEED, 0).map(SeededRandom::mixing).orElseGet(Random::new);
        List<Path> paths = Results.sample(question, size, random, invocation.progress());
        paths.forEach(path -> invocation.terminal().println(question.notation().solution(path)));
        if (paths.size() < size) {
            invocation.note(Solver.explainZero(question));
        }
    }
}
