package dfslab.problems.cycles;

import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Obstacles;
import dfslab.engine.search.Bits;
import dfslab.engine.search.NeverUnmarked;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import java.util.BitSet;

/** Hamiltonian routes as the search sees them. */
final class CyclesRules {

    /** In a graph this small, many paths share their vertices and their end, so a key pays. */
    private static final int MOST_VERTICES_KEYED = 32;

    private static final int NONE = -1;

    private final CyclesQuestion question;
    private final Digraph moves;
    /** The graph without its unseen edges. */
    private final Graph open;

    private final Graph seen;
    private final int start;
    private final Goal goal;
    private final Path prefix;
    private final boolean prunesSeen;
    private final boolean prunesDeadEnds;
    private final boolean prunesCutOff;

    CyclesRules(CyclesQuestion question) {
        this.question = question;
        moves = question.neighbours();
        open = question.open();
        seen = new Graph(open.names(), question.marks().seen());
        start = question.start();
        goal = question.goal();
        prefix = question.tactics().prefix();
        prunesSeen = question.tactics().prunes(CyclesRefusal.SEEN);
        prunesDeadEnds = question.tactics().prunes(CyclesRefusal.DEAD_END);
        prunesCutOff = question.tactics().prunes(CyclesRefusal.CUT_OFF);
    }

    SearchRoot root() {
        Route root = new Route(Bits.none(open.size()).with(start), 1, NONE, NONE, start, false);
        return new SearchRoot(question.tactics().rootFrom(root), Path.of(start), true);
    }

    /** A route so far. */
    private final class Route implements NeverUnmarked.Markable {
        private final Bits visited;
        private final int length;
        private final int second;
        private final int previous;
        private final int last;
        /** Whether a seen edge can no longer be used. */
        private final boolean lost;

        Route(Bits visited, int length, int second, int previous, int last, boolean lost) {
            this.visited = visited;
            this.length = length;
            this.second = second;
            this.previous = previous;
            this.last = last;
            this.lost = lost;
        }

        @Override
        public int candidateCount() {
            return !goal.isSpanning() && goal.mayEndAt(last) ? 0 : moves.degree(last);
        }

        @Override
        public int candidate(int index) {
            return moves.successor(last, index);
        }

        @Override
        public Outcome attempt(int next) {
            if (visited.has(next)) {
                return CyclesRefusal.VISITED;
            }
            if (!open.joins(last, next)) {
                return CyclesRefusal.UNSEEN;
            }
            if (!prefix.allows(length, next)) {
                return CyclesRefusal.PREFIX;
            }
            boolean loses = length > 1 && losesSeen(next);
            if (loses && prunesSeen) {
                return CyclesRefusal.SEEN;
            }
            Bits after = visited.with(next);
            if (prunesDeadEnds
                    && ((goal.equals(Goal.CYCLE) && !open.isDirected())
                            ? strandsAVertex(after, next)
                            : !Strands.of(open, goal, start, after::has, next).isEmpty())) {
                return CyclesRefusal.DEAD_END;
            }
            if (prunesCutOff
                    && (goal.isSpanning()
                            ? fallsApart(after)
                            : !open.moves(Digraph.Order.VERTEX)
                                    .reachableFrom(next, after::has)
                                    .get(goal.end().orElseThrow()))) {
                return CyclesRefusal.CUT_OFF;
            }
            return new Route(after, length + 1, length == 1 ? next : second, last, next, lost || loses);
        }

        /** Leaving a vertex is the last chance for its seen edges. The start's are checked at their other ends. */
        private boolean losesSeen(int next) {
            for (int index = 0; index < seen.degree(last); index++) {
                int partner = seen.neighbour(last, index);
                if (partner != previous && partner != next) {
                    return true;
                }
            }
            return false;
        }

        /** The quick form of {@link Strands#of}, for two-way cycles. After the first move, only the neighbours of the vertex that is left can have lost a way. */
        private boolean strandsAVertex(Bits after, int next) {
            int suspects = length == 1 ? open.size() : open.degree(last);
            for (int index = 0; index < suspects; index++) {
                int vertex = length == 1 ? index : open.neighbour(last, index);
                if (!after.has(vertex) && ways(vertex, after, next) < 2) {
                    return true;
                }
            }
            return false;
        }

        private int ways(int vertex, Bits after, int next) {
            int ways = 0;
            for (int index = 0; index < open.degree(vertex) && ways < 2; index++) {
                int other = open.neighbour(vertex, index);
                ways += !after.has(other) || other == next || other == start ? 1 : 0;
            }
            return ways;
        }

        private boolean fallsApart(Bits after) {
            int unvisited = open.size() - length - 1;
            if (unvisited < 2) {
                return false;
            }
            BitSet reached = after.toBitSet();
            int[] queue = new int[unvisited];
            queue[0] = reached.nextClearBit(0);
            reached.set(queue[0]);
            int queued = 1;
            for (int done = 0; done < queued; done++) {
                for (int index = 0; index < open.degree(queue[done]); index++) {
                    int other = open.neighbour(queue[done], index);
                    if (!reached.get(other)) {
                        reached.set(other);
                        queue[queued++] = other;
                    }
                }
            }
            return queued < unvisited;
        }

        @Override
        public boolean isSolution() {
            if (lost || length < Math.max(prefix.length(), goal.isSpanning() ? open.size() : 1)) {
                return false;
            }
            if (goal.equals(Goal.CYCLE) && length < 3 && !Obstacles.closesShortCycle(open)) {
                return false;
            }
            if (!question.closes()) {
                return goal.mayEndAt(last)
                        && !losesSeen(NONE)
                        && (goal.isSpanning()
                                || seen.edges().stream()
                                        .allMatch(edge -> visited.has(edge.low()) && visited.has(edge.high())));
            }
            return open.leads(last, start)
                    && !losesSeen(start)
                    && (!question.undirected() || moves.turnOf(start, second) <= moves.turnOf(start, last));
        }

        @Override
        public long key() {
            if (open.size() > MOST_VERTICES_KEYED) {
                return NO_KEY;
            }
            // With seen edges, what is lost on leaving the last vertex depends on the one before it.
            long before = seen.degree(last) > 0 ? previous + 1 : 0;
            long direction = question.undirected() ? second + 1 : 0;
            return visited.firstWord() << 19 | before << 13 | direction << 7 | (long) last << 1 | (lost ? 1 : 0);
        }

        @Override
        public BitSet visited(int index) {
            return visited.toBitSet();
        }

        @Override
        public Route withVisited(BitSet visited) {
            return new Route(Bits.of(visited, open.size()), length, second, previous, last, lost);
        }
    }
}
