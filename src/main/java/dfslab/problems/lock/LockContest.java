package dfslab.problems.lock;

import static java.util.stream.Collectors.joining;

import dfslab.engine.judge.Contest;
import dfslab.engine.judge.ContestInput;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.text.Message;
import dfslab.engine.text.Patterns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How programs for the lock problem go about it. */
final class LockContest implements Contest {
    private static final Pad PAD = Pad.PHONE;

    @Override
    public Message format() {
        return Message.of("lock.format");
    }

    @Override
    public ContestInput sample() {
        return inputOf("", "1 2, 2 3, 3 4, 4 5, 5 6, 6 7, 7 8, 8 9", "2 4, 2 5, 8 5, 8 6");
    }

    /** All eight long segments occur, and two cases have no pattern. No case repeats a segment, since many right programs assume that. */
    @Override
    public List<ContestInput> tests() {
        return List.of(
                inputOf("3 7"),
                inputOf(
                        "2 1",
                        "9 1",
                        "",
                        "6 7",
                        "1 3, 8 2",
                        "5 9, 4 6",
                        "3 6, 2 1, 2 3",
                        "2 5, 7 1, 6 3",
                        "9 7, 3 9, 1 2, 4 5",
                        "7 8, 4 6, 2 5, 3 1, 9 8, 5 4, 1 7, 6 3"),
                inputOf("5 1, 5 2, 5 3, 4 7", "1 2, 4 5", "1 4, 2 5", "1 2, 2 5, 5 4, 4 1", "9 8"));
    }

    @Override
    public Message testsCover() {
        return Message.of("lock.tests-cover");
    }

    /** Each case is given as its segments, with commas between them. */
    private static ContestInput inputOf(String... cases) {
        return new ContestInput(
                Stream.of(cases)
                        .map(segments -> caseOf(segments.isEmpty() ? List.of() : List.of(segments.split(", ", -1))))
                        .toList(),
                all -> all.size() + "\n" + String.join("", all));
    }

    private static String caseOf(List<String> segments) {
        return segments.size() + "\n"
                + segments.stream().map(segment -> segment + "\n").collect(joining());
    }

    @Override
    public List<String> smallerCases(String given) {
        List<String> segments = Patterns.lines(given).skip(1).toList();
        return segments.stream()
                .map(dropped -> caseOf(segments.stream()
                        .filter(segment -> !segment.equals(dropped))
                        .toList()))
                .toList();
    }

    @Override
    public boolean hasSingleCaseForm() {
        return true;
    }

    @Override
    public boolean allowsLateTests() {
        return true;
    }

    @Override
    public List<Question> cases(String input) {
        return LockCase.parse(input).stream().<Question>map(LockCase::question).toList();
    }

    @Override
    public boolean mayBeSolvedBy(Set<String> numbers, boolean readsInput) {
        return numbers.contains("9") || (readsInput && numbers.contains("10") && !numbers.contains("20"));
    }

    @Override
    public List<Numbering> numberings(Question question) {
        int side = PAD.size().rows();
        return List.of(
                Numbering.from(1, PAD.dots()),
                Numbering.from(0, PAD.dots()),
                Numbering.from('1', PAD.dots()),
                Numbering.from('0', PAD.dots()),
                Numbering.square(0, side),
                Numbering.square(1, side));
    }

    @Override
    public int origin(Question question) {
        return NONE;
    }

    @Override
    public boolean joins(Question question, int from, int to) {
        return from != to;
    }

    /**
     * A case begins where the first start comes again, if that happens once for each case. Otherwise the program may search once for
     * all cases, or once for each length, and its calls are put down to no case.
     */
    @Override
    public List<Case> casesOf(List<Start> starts, List<Question> cases, boolean whole) {
        if (cases.size() == 1) {
            return Collections.nCopies(starts.size(), new Case(0, cases.get(0)));
        }
        int rounds = Collections.frequency(starts, starts.get(0));
        if (whole ? rounds != cases.size() : rounds > cases.size()) {
            return Collections.nCopies(starts.size(), new Case(NONE, LockQuestion.DEFAULT));
        }
        List<Case> found = new ArrayList<>();
        int number = -1;
        for (Start start : starts) {
            number += start.equals(starts.get(0)) ? 1 : 0;
            found.add(new Case(number, cases.get(number)));
        }
        return found;
    }

    @Override
    public List<Set<Integer>> likeFirstMoves(Question question) {
        return ((LockQuestion) question).marks().isEmpty()
                ? List.of(Set.of(0, 2, 6, 8), Set.of(1, 3, 5, 7))
                : List.of();
    }

    @Override
    public Message whyIllegal(Question question, Call call, int dot) {
        if (dot == NONE) {
            return Message.of("lock.illegal-off");
        }
        String from = PAD.move(call.move());
        if (call.path().contains(dot)) {
            return Message.of("illegal.visited", from, PAD.move(dot));
        }
        return Message.of(
                "lock.illegal-skips",
                from,
                PAD.move(dot),
                PAD.move(Integer.numberOfTrailingZeros(PAD.between(call.move(), dot))));
    }

    /** A table or a formula for the dot that a line passes over. */
    @Override
    public boolean isTypical(String code) {
        return Contest.hasAll(
                        code,
                        "\\b1(\\]\\[|,)3\\b[^;]{0,24}\\b2\\b",
                        "\\b(1(\\]\\[|,)9|3(\\]\\[|,)7)\\b[^;]{0,24}\\b5\\b",
                        "\\b(3(\\]\\[|,)7\\b[^;]{0,24}\\b5|7(\\]\\[|,)9\\b[^;]{0,24}\\b8)\\b")
                || Contest.hasAll(code, "\\+\\w+\\)//?2", "/3\\D", "%2[=!]=0", "\\D4\\D");
    }
}
