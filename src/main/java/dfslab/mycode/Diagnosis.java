package dfslab.mycode;

import dfslab.mycode.calls.Evidence;
import dfslab.mycode.calls.Recording;
import dfslab.mycode.calls.SolutionsReached;
import dfslab.puzzle.Contest;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Verdict;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a program's calls say of its wrong output.
 *
 * @param remarks the first of them is about the evidence, if there is any
 */
record Diagnosis(List<Message> remarks, Optional<Evidence> evidence) {
    /** A program that counts its illegal paths is out by more than one for every so many calls that go on from one. */
    private static final int CALLS_PER_MISCOUNT = 2;

    static Diagnosis of(Recording calls, Verdict verdict, Contest contest, List<Question> cases, Progress progress) {
        int number = verdict.wrongCase().map(Verdict.WrongCase::number).orElse(0);
        Contest.Case asked = new Contest.Case(number, cases.get(number));
        BigInteger surplus = verdict.wrongCase()
                .flatMap(Verdict.WrongCase::total)
                .orElse(BigInteger.ZERO)
                .subtract(Solver.count(asked.question(), progress));
        if (number > 0 && surplus.signum() > 0 && surplus.equals(Solver.count(cases.get(number - 1), progress))) {
            return new Diagnosis(List.of(Message.of("code.not-reset", surplus)), Optional.empty());
        }
        Optional<Evidence> start = Evidence.ofWrongStart(calls);
        if (start.isPresent()) {
            return new Diagnosis(List.of(start.get().text()), start);
        }
        boolean printsExcused = verdict.exhibit()
                .map(Verdict.Exhibit::step)
                .filter(step -> step.kind() == Step.Kind.REFUSE && contest.excuses(step.path()))
                .isPresent();
        Optional<Evidence> illegal = Evidence.ofIllegalMove(calls, worked -> worked.serves(asked), !printsExcused);
        Optional<Evidence> blamed =
                illegal.filter(any -> !contest.allowsLateTests() || !testsLate(calls, asked, surplus, cases));
        SolutionsReached reached = new SolutionsReached(calls, asked);
        boolean whole = calls.hasAllOf(asked);
        Optional<Evidence> missed = whole && (blamed.isEmpty() || surplus.signum() < 0)
                ? reached.shortestMissed(progress)
                : Optional.empty();
        List<Evidence> all = Stream.concat(blamed.stream(), missed.stream()).toList();
        if (!all.isEmpty()) {
            return new Diagnosis(all.stream().map(Evidence::text).toList(), Optional.of(all.get(0)));
        }
        String rest = !whole
                ? "code.part-all-right"
                : illegal.isPresent()
                        ? "code.reaches-all"
                        : reached.callsForSolutions() ? "code.paths-right" : "code.one-short";
        // The path of a line that is wrong or missing is where the program has decided wrongly.
        Optional<Evidence> printed = verdict.exhibit()
                .filter(any -> verdict.finding() != Verdict.Finding.WRONG_TOTAL)
                .flatMap(exhibit -> reached.stackOf(exhibit.step().path()))
                .map(stack -> new Evidence(Message.of(rest), Step.Kind.ENTER, stack, Optional.empty()));
        return new Diagnosis(List.of(Message.of(rest)), printed);
    }

    /** Whether the answers show that the program's illegal paths are thrown out before they are counted. */
    private static boolean testsLate(Recording calls, Contest.Case asked, BigInteger surplus, List<Question> cases) {
        Predicate<Question> countsAll = question -> question.equals(question.unfiltered());
        return surplus.signum() <= 0
                || cases.subList(0, asked.number()).stream().anyMatch(countsAll)
                || (countsAll.test(asked.question())
                        && surplus.doubleValue() * CALLS_PER_MISCOUNT < calls.callsAstray(asked));
    }
}
