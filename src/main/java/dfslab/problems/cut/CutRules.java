package dfslab.problems.cut;

import dfslab.engine.graph.Edge;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Bits;
import dfslab.engine.search.NeverUnmarked;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The cut as the search sees it. Only the walk's points are marked: a point is the twin's if its own twin is marked. */
final class CutRules {

    private static final int DIRECTIONS = 4;
    private static final int TURNED = -1;
    private static final int UNMARKED = -1;
    private static final int BARRED = -2;

    private final Grid board;
    private final Tactics tactics;
    private final Symmetry symmetry;
    private final List<Integer> firstMoves;
    private final BitSet rim = new BitSet();
    private final boolean marksTwin;
    private final boolean prunesTrapped;
    private final boolean prunesSeen;
    private final List<Edge> seen;
    /** For each point and move, the index of the seen edge that it runs along, or {@link #UNMARKED} or {@link #BARRED}. */
    private final int[][] markOfMove;

    CutRules(CutQuestion question) {
        board = question.board();
        tactics = question.tactics();
        symmetry = question.symmetryInForce();
        firstMoves = board.firstMoves();
        IntStream.range(0, board.points()).filter(board::onRim).forEach(rim::set);
        marksTwin = !tactics.makes(CutMistake.NO_TWIN);
        prunesTrapped = tactics.prunes(CutRefusal.TRAPPED);
        seen = question.marks().seen();
        prunesSeen = tactics.prunes(CutRefusal.SEEN) && !seen.isEmpty();
        // The first row is for a centre that lies between two points.
        markOfMove = new int[board.points() + 1][DIRECTIONS];
        for (int point = Grid.BETWEEN_POINTS; point < board.points(); point++) {
            for (int move = 0; move < DIRECTIONS; move++) {
                Edge edge = board.markOf(point, move);
                markOfMove[point + 1][move] = question.marks().unseen().contains(edge) ? BARRED : seen.indexOf(edge);
            }
        }
    }

    /** The first seen edge that a walk has not drawn, and can no longer reach. */
    Optional<Edge> lostBy(Path walk, Set<Edge> drawn) {
        BitSet used = new BitSet();
        IntStream.range(0, walk.length())
                .map(length -> board.endOf(walk.first(length)))
                .filter(point -> point >= 0)
                .forEach(used::set);
        BitSet reached = reachable(board.endOf(walk), used);
        return seen.stream()
                .filter(edge -> !drawn.contains(edge) && !isWithin(edge, reached))
                .findFirst();
    }

    /** The free points that a walk can still get to, and their twins. A walk ends at the rim. */
    private BitSet reachable(int from, BitSet used) {
        BitSet reached = new BitSet(board.points());
        flood(from, used, reached);
        return reached;
    }

    private void flood(int from, BitSet used, BitSet reached) {
        reached.set(from);
        reached.set(board.twin(from));
        for (int move = 0; move < DIRECTIONS && !rim.get(from); move++) {
            int next = board.neighbour(from, move);
            if (!reached.get(next) && !used.get(next) && !used.get(board.twin(next))) {
                flood(next, used, reached);
            }
        }
    }

    private static boolean isWithin(Edge edge, BitSet points) {
        return points.get(edge.low()) && points.get(edge.high());
    }

    SearchRoot root() {
        Bits none = Bits.none(board.points());
        Bits used = board.centre() == Grid.BETWEEN_POINTS ? none : none.with(board.centre());
        return new SearchRoot(
                tactics.rootFrom(new Walked(used, Bits.none(seen.size()), board.centre(), 0, TURNED)),
                Path.EMPTY,
                true);
    }

    /** A walk so far. */
    private final class Walked implements NeverUnmarked.Markable {
        private final Bits used;
        /** The indexes of the seen edges that the walk or its twin has run along. */
        private final Bits drawn;

        private final int point;
        private final int length;
        /** The direction of a walk that has gone straight so far, else {@link #TURNED}. */
        private final int heading;

        private final boolean ended;

        Walked(Bits used, Bits drawn, int point, int length, int heading) {
            this.drawn = drawn;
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
            int mark = markOfMove[point + 1][move];
            if (mark == BARRED) {
                return CutRefusal.UNSEEN;
            }
            if (!tactics.prefix().allows(length, move)) {
                return CutRefusal.PREFIX;
            }
            if (length == 0
                    ? !symmetry.allowsFirst(move, board)
                    : heading != TURNED && !symmetry.allowsAfterStraight(heading, move)) {
                return CutRefusal.SYMMETRY;
            }
            Bits drawnAfter = mark == UNMARKED ? drawn : drawn.with(mark);
            if (prunesSeen && losesSeen(next, drawnAfter)) {
                return CutRefusal.SEEN;
            }
            if (prunesTrapped && !reachesRim(next, used.toBitSet())) {
                return CutRefusal.TRAPPED;
            }
            return new Walked(
                    used.with(next), drawnAfter, next, length + 1, length == 0 || move == heading ? move : TURNED);
        }

        private boolean losesSeen(int next, Bits drawnAfter) {
            BitSet reached = reachable(next, used.toBitSet());
            for (int index = 0; index < seen.size(); index++) {
                if (!drawnAfter.has(index) && !isWithin(seen.get(index), reached)) {
                    return true;
                }
            }
            return false;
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
            return ended && length >= tactics.prefix().length() && drawn.size() == seen.size();
        }

        @Override
        public BitSet visited(int index) {
            return used.toBitSet();
        }

        @Override
        public Walked withVisited(BitSet visited) {
            return new Walked(Bits.of(visited, board.points()), drawn, point, length, heading);
        }
    }
}
