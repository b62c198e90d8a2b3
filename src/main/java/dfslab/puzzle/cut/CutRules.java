package dfslab.puzzle.cut;

import dfslab.puzzle.Bits;
import dfslab.puzzle.Tactics;
import dfslab.search.NeverUnmarked;
import dfslab.search.Outcome;
import dfslab.search.Path;
import dfslab.search.SearchRoot;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The cut as the search sees it. Only the walk's points are marked: a point is the twin's if its own twin is marked. */
final class CutRules {

    private static final int DIRECTIONS = 4;
    private static final int TURNED = -1;

    private final Board board;
    private final Tactics tactics;
    private final Symmetry symmetry;
    private final List<Integer> firstMoves;
    private final BitSet rim = new BitSet();
    private final boolean marksTwin;
    private final boolean prunes;

    CutRules(CutQuestion question) {
        board = question.board();
        tactics = question.tactics();
        symmetry = question.symmetryInForce();
        firstMoves = board.firstMoves();
        IntStream.range(0, board.points()).filter(board::onRim).forEach(rim::set);
        marksTwin = !tactics.makes(CutMistake.NO_TWIN);
        prunes = tactics.prunes(CutRefusal.TRAPPED);
    }

    SearchRoot root() {
        Bits none = Bits.none(board.points());
        Bits used = board.centre() == Board.BETWEEN_POINTS ? none : none.with(board.centre());
        return new SearchRoot(tactics.rootFrom(new Walked(used, board.centre(), 0, TURNED)), Path.EMPTY, true);
    }

    /** A walk so far. */
    private final class Walked implements NeverUnmarked.Markable {
        private final Bits used;
        private final int point;
        private final int length;
        /** The direction of a walk that has gone straight so far, else {@link #TURNED}. */
        private final int heading;

        private final boolean ended;

        Walked(Bits used, int point, int length, int heading) {
            this.used = used;
            this.point = point;
            this.length = length;
            this.heading = heading;
            ended = length > 0 && rim.get(point);
        }

        @Override
        public int candidateCount() {
            return ended ? 0 : length == 0 ? firstMoves.size() : DIRECTIONS;
        }

        @Override
        public int candidate(int index) {
            return length == 0 ? firstMoves.get(index) : index;
        }

        @Override
        public Outcome attempt(int move) {
            int next = board.neighbour(point, move);
            if (used.has(next)) {
                return CutRefusal.VISITED;
            }
            if (marksTwin && used.has(board.twin(next))) {
                return CutRefusal.TWIN;
            }
            if (!tactics.prefix().allows(length, move)) {
                return CutRefusal.PREFIX;
            }
            if (length == 0
                    ? !symmetry.allowsFirst(move, board)
                    : heading != TURNED && !symmetry.allowsAfterStraight(heading, move)) {
                return CutRefusal.SYMMETRY;
            }
            if (prunes && !reachesRim(next, used.toBitSet())) {
                return CutRefusal.TRAPPED;
            }
            return new Walked(used.with(next), next, length + 1, length == 0 || move == heading ? move : TURNED);
        }

        /** A flood over the free points, in which a point and its twin are one. */
        private boolean reachesRim(int from, BitSet flooded) {
            flooded.set(from);
            for (int move = 0; move < DIRECTIONS && !rim.get(from); move++) {
                int next = board.neighbour(from, move);
                if (!flooded.get(next) && !flooded.get(board.twin(next)) && reachesRim(next, flooded)) {
                    return true;
                }
            }
            return rim.get(from);
        }

        @Override
        public boolean isSolution() {
            return ended && length >= tactics.prefix().length();
        }

        @Override
        public BitSet visited(int index) {
            return used.toBitSet();
        }

        @Override
        public Walked withVisited(BitSet visited) {
            return new Walked(Bits.of(visited, board.points()), point, length, heading);
        }
    }
}
