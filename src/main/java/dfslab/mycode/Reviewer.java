package dfslab.mycode;

import dfslab.mycode.calls.CallLog;
import dfslab.mycode.calls.Evidence;
import dfslab.mycode.calls.Excerpt;
import dfslab.mycode.calls.Guess;
import dfslab.mycode.calls.RecordedSearch;
import dfslab.mycode.calls.Recording;
import dfslab.mycode.process.Exit;
import dfslab.mycode.process.Mishap;
import dfslab.puzzle.Contest;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Verdict;
import dfslab.search.Census;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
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
        Optional<Verdict> verdict = mishap.isPresent() ? Optional.empty() : Optional.of(verdict());
        boolean right = verdict.filter(found -> found.finding() == Verdict.Finding.CORRECT)
                .isPresent();
        Optional<Recording> calls =
                guess(logs, right, mishap.isEmpty()).map(guess -> new Recording(guess, contest, cases, progress));

        Optional<Evidence> evidence = calls.flatMap(found -> explain(found, verdict));
        calls.ifPresentOrElse(
                found -> describe(found, mishap.isEmpty(), evidence.isPresent()),
                () -> remarks.add(whyNoCalls(logs, mishap.isEmpty())));
        return new Review(
                right,
                verdict.map(Verdict::message)
                        .map(text -> exit.output().isBlank() ? text.then(Message.of("code.printed-nothing")) : text)
                        .orElseGet(() -> mishap.orElseThrow().message()),
                remarks,
                new RecordedSearch(cases.get(0), calls),
                evidence,
                evidence.flatMap(Evidence::exhibit).or(() -> verdict.flatMap(Verdict::exhibit)),
                mishap.map(Mishap::line).orElse(0),
                input,
                exit);
    }

    /** A poor guess is better than none where it is the user's own, or the program has not finished. */
    private Optional<Guess> guess(List<Excerpt> logs, boolean right, boolean finished) {
        boolean given = !trial.guidance().vertex().isEmpty();
        if (given || !finished) {
            return Guess.ranked(logs, contest, cases.get(0), given).stream().findFirst();
        }
        List<Guess> ranked = Guess.ranked(
                logs.stream().filter(log -> log.end() != CallLog.End.WIDE).toList(), contest, cases.get(0), false);
        Optional<Guess> search = ranked.stream().filter(Guess::isSearch).findFirst();
        return right
                ? search.filter(Guess::branches)
                : search.or(() -> ranked.stream().filter(Guess::isBrokenSearch).findFirst());
    }

    /** Many faults find one solution or none, so such a total is no sign of a known mistake. The calls tell more. */
    private Verdict verdict() {
        Verdict verdict = trial.puzzle().judge().compare(input, exit.output(), progress);
        return verdict.wrongCase()
                        .flatMap(Verdict.WrongCase::total)
                        .filter(total -> total.bitLength() > 1)
                        .isPresent()
                ? verdict.blamed(progress)
                : verdict;
    }

    private Message whyNoCalls(List<Excerpt> logs, boolean finished) {
        if (!trial.guidance().vertex().isEmpty()) {
            return Message.of("code.no-walk", trial.guidance().vertex());
        }
        Message none = Message.of(finished || !logs.isEmpty() ? "code.no-search" : "code.no-calls");
        return logs.stream()
                .max(Comparator.comparingInt(Excerpt::calls))
                .map(busiest -> none.then(Message.of("code.name-vertex", busiest.function())))
                .orElse(none);
    }

    /** What the user has to know to read the calls. */
    private void describe(Recording calls, boolean finished, boolean hasEvidence) {
        if (finished && !calls.looksLikeSearch()) {
            remarks.add(Message.of("code.odd-vertex", calls.vertex().text()));
        }
        if (finished && calls.end() != CallLog.End.WHOLE) {
            remarks.add(Message.of("code.first-part", calls.size()));
        }
        if (!contest.hasColumnFirst()) {
            if (calls.vertex().countsFromZero()) {
                remarks.add(Message.of("code.from-zero"));
            }
        } else if (hasEvidence
                && calls.vertex().isShifted()
                && calls.pathOf(Path.of(0)).isEmpty()
                && Evidence.ofWrongStart(calls).isEmpty()) {
            remarks.add(Message.of("code.centre", calls.labelOf(0)));
        }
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
                Diagnosis diagnosis = Diagnosis.of(calls, verdict.get(), contest, cases, progress);
                remarks.addAll(diagnosis.remarks());
                return diagnosis.evidence();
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
        boolean circles = calls.end() == CallLog.End.DEEP || calls.circles(stack);
        Optional<Evidence> illegal =
                Evidence.ofIllegalMove(calls, worked -> circles || !contest.allowsLateTests(), true);
        illegal.map(Evidence::text).ifPresent(remarks::add);
        return whole && !stack.isEmpty() && !(circles && illegal.isPresent())
                ? Optional.of(new Evidence(where, Step.Kind.LEAVE, stack, Optional.empty()))
                : illegal;
    }
}
