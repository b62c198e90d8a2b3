package dfslab.mycode;

import dfslab.mycode.calls.CallLog;
import dfslab.mycode.calls.Evidence;
import dfslab.mycode.calls.Excerpt;
import dfslab.mycode.calls.Guess;
import dfslab.mycode.calls.RecordedSearch;
import dfslab.mycode.calls.Recording;
import dfslab.mycode.calls.SolutionsReached;
import dfslab.mycode.process.Exit;
import dfslab.mycode.process.Mishap;
import dfslab.puzzle.Contest;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Verdict;
import dfslab.search.Census;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Judges one run. Right programs differ in too many ways to be compared step by step, so the output alone decides. */
final class Reviewer {
    private final Trial trial;
    private final String input;
    private final Exit exit;
    private final Progress progress;
    private final Contest contest;
    private final List<Question> cases;
    private final List<Message> remarks = new ArrayList<>();

    Reviewer(Trial trial, String input, Exit exit, Progress progress) {
        this.trial = trial;
        this.input = input;
        this.exit = exit;
        this.progress = progress;
        contest = Trial.contestOf(trial.puzzle());
        cases = contest.cases(input);
    }

    Review review(List<Excerpt> logs, Optional<Mishap> mishap) {
        Optional<Verdict> verdict = mishap.isPresent()
                ? Optional.empty()
                : Optional.of(trial.puzzle().judge().check(input, exit.output(), progress));
        boolean right = verdict.filter(found -> found.finding() == Verdict.Finding.CORRECT)
                .isPresent();
        boolean given = !trial.guidance().vertex().isEmpty();
        Optional<Recording> calls = Guess.best(logs, contest, cases, given, given || mishap.isPresent())
                .filter(guess -> given || !right || guess.branches())
                .map(guess -> new Recording(guess, contest, cases, progress));
        Optional<Evidence> evidence = calls.flatMap(found -> explain(found, verdict));
        if (calls.isEmpty()) {
            remarks.add(
                    given
                            ? Message.of("code.no-walk", trial.guidance().vertex())
                            : Message.of(mishap.isPresent() ? "code.no-calls" : "code.no-search"));
        }
        calls.filter(found -> found.end() != CallLog.End.WHOLE && mishap.isEmpty())
                .ifPresent(found -> remarks.add(Message.of("code.first-part", found.size())));
        calls.filter(found -> found.vertex().countsFromZero() && !contest.hasColumnFirst())
                .ifPresent(found -> remarks.add(Message.of("code.from-zero")));
        return new Review(
                right,
                verdict.map(Verdict::message)
                        .orElseGet(() -> mishap.orElseThrow().message()),
                remarks,
                new RecordedSearch(cases.get(0), calls),
                evidence,
                evidence.flatMap(Evidence::exhibit).or(() -> verdict.flatMap(Verdict::exhibit)),
                mishap.map(Mishap::line).orElse(0),
                exit);
    }

    private Optional<Evidence> explain(Recording calls, Optional<Verdict> verdict) {
        if (verdict.isEmpty()) {
            return whereItStopped(calls);
        }
        switch (verdict.get().finding()) {
            case CORRECT -> compareCalls(calls);
            case FORMAT_ONLY -> remarks.add(Message.of("code.only-printing"));
            case OUT_OF_ORDER -> remarks.add(Message.of("code.only-order"));
            case MISSING, REPEATED, INVALID, WRONG_TOTAL -> {
                return fault(calls, verdict.get());
            }
        }
        return Optional.empty();
    }

    private void compareCalls(Recording calls) {
        Message theirs = Message.of(calls.end() == CallLog.End.WHOLE ? "code.makes" : "code.makes-more", calls.size());
        if (!cases.stream().allMatch(Question::isSmall)) {
            remarks.add(theirs);
            return;
        }
        long plain = ourCalls(question -> question);
        long pruned = ourCalls(Solver::fullyPruned);
        remarks.add(theirs.then(
                pruned < plain ? Message.of("code.ours-pruned", plain, pruned) : Message.of("code.ours", plain)));
    }

    private long ourCalls(UnaryOperator<Question> tactics) {
        return cases.stream()
                .mapToLong(question ->
                        Census.total(tactics.apply(question).root(), progress).calls())
                .sum();
    }

    /** An endless recursion has an illegal move behind it, which says more than the place where the stack ran out. */
    private Optional<Evidence> whereItStopped(Recording calls) {
        Path stack = calls.lastStack();
        boolean whole = calls.end() == CallLog.End.WHOLE;
        Message where = !whole
                ? Message.of("code.first-calls", calls.size())
                : stack.isEmpty()
                        ? Message.of("code.stopped-outside", calls.size(), calls.function())
                        : Message.of("code.stopped-in", calls.size(), calls.labelOf(stack.last()), calls.textOf(stack));
        remarks.add(where);
        Optional<Evidence> illegal = Evidence.ofIllegalMove(calls, worked -> !whole, true);
        illegal.map(Evidence::text).ifPresent(remarks::add);
        return whole && !stack.isEmpty() ? Optional.of(new Evidence(where, stack, Optional.empty())) : illegal;
    }

    /** Some programs test a path only when it is whole, so an illegal move is not blamed for an answer that is too small. */
    private Optional<Evidence> fault(Recording calls, Verdict verdict) {
        Verdict.WrongCase wrong = verdict.wrongCase().orElse(new Verdict.WrongCase(0, false));
        Contest.Case asked = new Contest.Case(wrong.number(), cases.get(wrong.number()));
        Optional<Evidence> illegal = Evidence.ofIllegalMove(
                calls, worked -> SolutionsReached.serves(worked, asked), verdict.finding() != Verdict.Finding.INVALID);
        SolutionsReached reached = new SolutionsReached(calls, asked);
        boolean whole = calls.hasAllOf(asked);
        Optional<Evidence> evidence = illegal.filter(any -> !wrong.tooFew())
                .or(() -> whole ? reached.shortestMissed(progress) : Optional.empty());
        remarks.add(evidence.map(Evidence::text)
                .orElseGet(() -> Message.of(
                        !whole
                                ? "code.part-all-right"
                                : illegal.isPresent()
                                        ? "code.reaches-all"
                                        : reached.callsForSolutions() ? "code.paths-right" : "code.one-short")));
        return evidence;
    }
}
