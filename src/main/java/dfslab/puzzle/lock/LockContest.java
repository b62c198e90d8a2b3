package dfslab.puzzle.lock;

import dfslab.puzzle.Contest;
import dfslab.puzzle.Question;
import dfslab.search.Call;
import dfslab.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** How programs for the lock problem go about it. */
final class LockContest implements Contest {
    private static final Pad PAD = Pad.PHONE;

    @Override
    public Message format() {
        return Message.of("lock.format");
    }

    @Override
    public String sample() {
        return singleCases().size() + "\n" + String.join("", singleCases());
    }

    @Override
    public List<String> singleCases() {
        return List.of("0\n", "8\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n7 8\n8 9\n", "4\n2 4\n2 5\n8 5\n8 6\n");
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

    /** A case begins where the first start comes again. A program may also search only once, and filter for each case. */
    @Override
    public List<Case> casesOf(List<Start> starts, List<Question> cases, boolean whole) {
        int rounds = Collections.frequency(starts, starts.get(0));
        boolean shared = cases.size() > 1 && (whole ? rounds % cases.size() != 0 : rounds > cases.size());
        int roundsPerCase = (rounds + cases.size() - 1) / cases.size();
        List<Case> found = new ArrayList<>();
        int round = -1;
        for (Start start : starts) {
            round += start.equals(starts.get(0)) ? 1 : 0;
            int number = round / roundsPerCase;
            found.add(shared ? new Case(NONE, LockQuestion.DEFAULT) : new Case(number, cases.get(number)));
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
}
