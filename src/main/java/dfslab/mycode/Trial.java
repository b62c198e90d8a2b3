package dfslab.mycode;

import static java.util.stream.Collectors.joining;

import dfslab.mycode.calls.CallLog;
import dfslab.mycode.calls.Excerpt;
import dfslab.mycode.process.Executable;
import dfslab.mycode.process.Exit;
import dfslab.mycode.process.Mishap;
import dfslab.mycode.process.Tools;
import dfslab.mycode.process.Workshop;
import dfslab.mycode.source.Guidance;
import dfslab.mycode.source.SourceFile;
import dfslab.mycode.source.SourceLanguage;
import dfslab.puzzle.Contest;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Transcript;
import dfslab.search.Progress;
import dfslab.text.BadInput;
import dfslab.text.Failure;
import dfslab.text.Message;
import dfslab.text.NumberLine;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A program, and what it is to be run on.
 *
 * @param input a {@link #checked} one, or empty for the contest's sample
 * @param seconds how long it may run
 */
public record Trial(PuzzleType puzzle, SourceFile source, Optional<String> input, Guidance guidance, int seconds) {
    private static final int SECONDS = 10;
    private static final int SECONDS_FOR_PYTHON = 40;

    public static int usualSeconds(SourceFile source) {
        return source.language() == SourceLanguage.PYTHON ? SECONDS_FOR_PYTHON : SECONDS;
    }

    public static Contest contestOf(PuzzleType puzzle) {
        return puzzle.contest().orElseThrow(() -> new Failure("code.no-contest"));
    }

    /**
     * An input as a judge would give it: without the heading, commas or full-width digits that our own reader allows.
     *
     * @throws BadInput if it is none for this problem
     */
    public static String checked(Contest contest, String input) {
        if (contest.cases(input).isEmpty()) {
            throw new BadInput("code.no-case");
        }
        return NumberLine.split(input).stream()
                .map(line -> String.join(" ", line.words()) + "\n")
                .collect(joining());
    }

    /**
     * Builds the program, runs it and judges it. This is the one way in which a user's code is ever run.
     *
     * @throws CompileError if it does not compile
     */
    public Review run(Tools tools, Progress progress) {
        Contest contest = contestOf(puzzle);
        try (Workshop workshop = new Workshop()) {
            Executable program = Executable.build(source, guidance, tools, workshop, progress);
            Review first = review(program, input.orElseGet(contest::sample), progress);
            boolean doubtsForm =
                    input.isEmpty() && !first.right() && !first.outOfTime() && answersIn(first.exit()) <= 1;
            return doubtsForm ? caseByCase(program, first, progress).orElse(first) : first;
        }
    }

    private static long answersIn(Exit exit) {
        return Transcript.of("", exit.output()).output().size();
    }

    /** The first wrong case of a program that reads only one, or else its first. Empty if it is no such program. */
    private Optional<Review> caseByCase(Executable program, Review onSample, Progress progress) {
        Optional<Review> first = Optional.empty();
        for (String single : contestOf(puzzle).singleCases()) {
            Review review = review(program, single, progress).noting(Message.of("code.single-cases"));
            // One that reads a count of cases takes the first of these, a lone 0, for none. One that reads nothing
            // prints the same.
            if (first.isEmpty()
                    && (answersIn(review.exit()) != 1 || review.output().equals(onSample.output()))) {
                return Optional.empty();
            }
            if (!review.right()) {
                return Optional.of(review);
            }
            first = Optional.of(first.orElse(review));
        }
        return first;
    }

    private Review review(Executable program, String given, Progress progress) {
        Exit exit = program.run(given, seconds, progress);
        int cases = contestOf(puzzle).cases(given).size();
        List<Excerpt> logs = IntStream.range(0, program.probes().size())
                .filter(probe -> Files.exists(program.logOf(probe)))
                .mapToObj(probe -> new Excerpt(
                        new CallLog(program.logOf(probe), program.probes().get(probe), cases), progress))
                .toList();
        Optional<Mishap> mishap = Mishap.of(
                exit, program.fileName(), seconds, logs.stream().anyMatch(log -> log.end() == CallLog.End.DEEP));
        return new Reviewer(this, given, exit, progress).review(logs, mishap);
    }
}
