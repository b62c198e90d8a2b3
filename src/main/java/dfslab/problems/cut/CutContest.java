package dfslab.problems.cut;

import dfslab.engine.judge.Contest;
import dfslab.engine.judge.ContestInput;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How programs for the cut problem go about it. */
final class CutContest implements Contest {
    private static final Grid BOARD = CutQuestion.DEFAULT.board();
    private static final int SIDE = BOARD.size().rows() + 1;

    @Override
    public Message format() {
        return Message.of("cut.format");
    }

    @Override
    public ContestInput sample() {
        return ContestInput.bare("");
    }

    @Override
    public Message testsCover() {
        return Message.of("cut.tests-cover");
    }

    @Override
    public List<Question> cases(String input) {
        return List.of(CutQuestion.DEFAULT);
    }

    @Override
    public boolean mayBeSolvedBy(Set<String> numbers, boolean readsInput) {
        return !readsInput && !Collections.disjoint(numbers, Set.of("6", "7", "3"));
    }

    /** The corner is usually 0 or 1. It is -3 where the centre is 0, and others leave a margin. */
    @Override
    public List<Numbering> numberings(Question question) {
        return Stream.concat(
                        IntStream.of(0, 1, -3, -1, 2, 3, 4, 5, 7, 17, 47)
                                .mapToObj(first -> Numbering.square(first, SIDE).swapped()),
                        Stream.of(Numbering.from(0, BOARD.points()), Numbering.from(1, BOARD.points())))
                .toList();
    }

    @Override
    public boolean hasColumnFirst() {
        return true;
    }

    @Override
    public int placeAfter(Path path) {
        return path.stream()
                .reduce(
                        BOARD.centre(),
                        (from, move) -> IntStream.range(0, BOARD.points())
                                .filter(to -> move(from, to) == move)
                                .findFirst()
                                .orElseThrow());
    }

    @Override
    public int origin(Question question) {
        return BOARD.centre();
    }

    @Override
    public int move(int from, int to) {
        int down = BOARD.row(to) - BOARD.row(from);
        int right = BOARD.column(to) - BOARD.column(from);
        if (from == NONE || to == NONE || Math.abs(down) + Math.abs(right) != 1) {
            return NONE;
        }
        return down < 0 ? Grid.UP : down > 0 ? Grid.DOWN : right > 0 ? Grid.RIGHT : Grid.LEFT;
    }

    @Override
    public int twinOf(int place) {
        return BOARD.twin(place);
    }

    @Override
    public boolean joins(Question question, int from, int to) {
        return move(from, to) != NONE;
    }

    @Override
    public List<Case> casesOf(List<Start> starts, List<Question> cases, boolean whole) {
        return Collections.nCopies(starts.size(), new Case(0, cases.get(0)));
    }

    @Override
    public List<Set<Integer>> likeFirstMoves(Question question) {
        return List.of(Set.copyOf(BOARD.firstMoves()));
    }

    @Override
    public Message whyIllegal(Question question, Call call, int move) {
        if (call.state().candidateCount() == 0) {
            return Message.of("cut.illegal-rim");
        }
        if (move == NONE) {
            return Message.of("cut.illegal-jump");
        }
        return Message.of(
                call.state().attempt(move) == CutRefusal.TWIN ? "cut.illegal-twin" : "cut.illegal-visited",
                Message.of("cut.direction." + BOARD.move(move)));
    }

    /** A point and its twin that are marked together, and the division by four or a walk from the centre. */
    @Override
    public boolean isTypical(String code) {
        return Contest.hasAll(
                code,
                "(/4|>>2)(?!\\d)|\\((3,3|\\w//?2,\\w//?2)[,)]",
                "\\b(6|[A-Zn]+)-[\\w\\[\\]]+(\\]\\[|,)(6|[A-Zn]+)-|\\]=(\\w+)\\[[^;=]*\\]\\[[^;=]*\\]=");
    }
}
