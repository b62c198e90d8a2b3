package dfslab.engine.judge;

import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Checks output that should be one count a line. */
public final class CountCheck {
    private static final Pattern ORNAMENTS = Pattern.compile("(?<=\\d)(,(?=\\d{3}\\b)|\\.0+\\b)");

    private record Answer(OutputLine line, BigInteger value) {}

    private CountCheck() {}

    public static Verdict compare(List<? extends Question> cases, List<OutputLine> lines, Progress progress) {
        List<BigInteger> right =
                cases.stream().map(question -> Solver.count(question, progress)).toList();

        List<Answer> answers = answersIn(lines, cases.size());
        List<BigInteger> given = answers.stream().map(Answer::value).toList();
        int same = 0;
        while (same < Math.min(given.size(), right.size()) && given.get(same).equals(right.get(same))) {
            same++;
        }
        if (given.equals(right)) {
            return checkFormat(lines, right);
        }
        boolean oneMore =
                same > 0 && given.size() > right.size() && given.get(same).equals(given.get(same - 1));
        if (oneMore) {
            return Verdict.of(
                    Verdict.Finding.REPEATED,
                    Message.of("check.count-repeated", answers.get(same).line().place(), same));
        }
        if (same == right.size()) {
            return Verdict.of(
                    Verdict.Finding.INVALID,
                    Message.of("check.count-extra", answers.get(same).line().place(), right.size()));
        }
        Question question = cases.get(same);
        Step board = Step.ready(question.root());
        boolean skipped = given.size() < right.size()
                && (same == given.size() || given.get(same).equals(right.get(same + 1)));
        if (skipped) {
            Message missing = cases.size() == 1
                    ? Message.of("check.only-count-missing", right.get(0))
                    : Message.of("check.count-missing", same + 1, right.get(same));
            return Verdict.of(Verdict.Finding.MISSING, missing)
                    .showing(question, board)
                    .inCase(same, question, Optional.empty());
        }
        Message place = answers.get(same).line().place();
        Message detail = cases.size() == 1
                ? Message.of("check.only-count-wrong", place, given.get(0), right.get(0))
                : Message.of("check.count-wrong", place, same + 1, given.get(same), right.get(same));
        boolean shuffled =
                given.stream().sorted().toList().equals(right.stream().sorted().toList());
        return shuffled
                ? Verdict.of(Verdict.Finding.OUT_OF_ORDER, detail).showing(question, board)
                : Verdict.of(Verdict.Finding.WRONG_TOTAL, detail)
                        .showing(question, board)
                        .inCase(same, question, Optional.of(given.get(same)));
    }

    /** The last number of each line, as in "Case 1: 258"; or all the numbers of a lone line. */
    private static List<Answer> answersIn(List<OutputLine> lines, int cases) {
        List<Answer> answers = new ArrayList<>();
        for (OutputLine line : lines) {
            List<BigInteger> numbers = OutputLine.numbersIn(
                    ORNAMENTS.matcher(Transcript.withoutNoise(line.text())).replaceAll(""));
            if (lines.size() == 1 && numbers.size() == cases) {
                return numbers.stream().map(number -> new Answer(line, number)).toList();
            }
            if (!numbers.isEmpty()) {
                BigInteger last = numbers.get(numbers.size() - 1);
                // An overflowed int is a wrong total, not a stray dash.
                answers.add(new Answer(line, line.text().matches("(.*\\s)?-\\d+") ? last.negate() : last));
            }
        }
        return answers;
    }

    private static Verdict checkFormat(List<OutputLine> lines, List<BigInteger> right) {
        for (int at = 0; at < lines.size(); at++) {
            OutputLine line = lines.get(at);
            if (OutputLine.numbersIn(line.text()).isEmpty()) {
                return line.stray();
            }
            if (!line.text().equals(right.get(at).toString())) {
                return line.wrongFormat(right.get(at).toString());
            }
        }
        return Verdict.of(Verdict.Finding.CORRECT, Message.of("check.lines", lines.size()));
    }
}
