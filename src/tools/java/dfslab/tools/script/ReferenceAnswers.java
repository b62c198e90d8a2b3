package dfslab.tools.script;

import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.option.TextFiles;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Locator;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Patterns;
import dfslab.teach.scene.SceneFormat;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Commands whose answers are known from other sources. This class runs them without the command line, so that the script can too. */
final class ReferenceAnswers {

    private static final Option FROM = new Option("--from", "K", "");
    private static final Option LIMIT = new Option("--limit", "N", "");

    private ReferenceAnswers() {}

    static void check(SceneFormat format, Consumer<String> out) throws IOException {
        try (InputStream in = ReferenceAnswers.class.getResourceAsStream("/" + ScriptResources.TABLE)) {
            for (String row : Patterns.lines(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .toList()) {
                String[] parts = row.split("\t", 2);
                String answer = answerTo(List.of(parts[0].split(" ")), format);
                if (!answer.equals(parts[1])) {
                    throw new IllegalStateException(parts[0] + " gives " + answer + ", and not " + parts[1]);
                }
                out.accept(row);
            }
        }
    }

    private static String answerTo(List<String> words, SceneFormat format) {
        Problem problem = format.problem(words.get(0)).orElseThrow();
        List<Option> options = Stream.concat(format.questionOptions(problem).stream(), Stream.of(FROM, LIMIT))
                .toList();
        Arguments given = Arguments.parse(words.subList(2, words.size()), options, "", TextFiles.NONE);
        Question question = format.readSetup(problem, given).question();
        BigInteger from = given.ordinal(FROM).orElse(BigInteger.ONE);
        return switch (words.get(1)) {
            case "count" -> Solver.count(question, Progress.NONE).toString();
            case "list" -> question.notation().solution(new Results(question, Progress.NONE).get(from));
            default -> {
                Step step = Locator.find(new Place.AtStep(from.longValue()), question, false, Progress.NONE)
                        .position()
                        .step();
                yield from + "\t" + step.kind().word() + "\t"
                        + question.notation().path(step.path())
                        + (step.refusal() == null ? "" : "\t" + step.reason().word());
            }
        };
    }
}
