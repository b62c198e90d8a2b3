package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Plain DFS as the search sees it. What it does depends on its history, so its whole tree is worked out first. */
final class VisitRules {
    private final DepthFirstTree.Rules rules;
    private final Digraph moves;
    private final DepthFirstTree tree;

    VisitRules(CyclesQuestion question) {
        rules = question.visitRules();
        moves = rules.moves();
        tree = DepthFirstTree.of(rules);
    }

    SearchRoot root() {
        return rules.forest()
                ? new SearchRoot(new Roots(), Path.EMPTY, false)
                : new SearchRoot(new At(rules.start()), Path.of(rules.start()), true);
    }

    /** The search that the user makes. Its path is the order of discovery, and it backs up by itself where it must. */
    SearchRoot byHand() {
        return new SearchRoot(new Chosen(Path.of(rules.start())), Path.of(rules.start()), true);
    }

    /** The vertex that a forest's outer loop tries in a turn: first the start, and then the others in their order. */
    static int rootInTurn(int turn, int start) {
        return turn == 0 ? start : turn <= start ? turn - 1 : turn;
    }

    /** The outer loop of a forest. */
    private final class Roots implements State {
        @Override
        public int candidateCount() {
            return moves.size();
        }

        @Override
        public int candidate(int index) {
            return rootInTurn(index, rules.start());
        }

        @Override
        public Outcome attempt(int vertex) {
            return tree.parent(vertex) == DepthFirstTree.NONE ? new At(vertex) : CyclesRefusal.VISITED;
        }

        @Override
        public boolean isSolution() {
            return false;
        }

        @Override
        public BitSet visited(int index) {
            return tree.discoveredBy(IntStream.range(0, index)
                    .map(this::candidate)
                    .map(tree::finished)
                    .max()
                    .orElse(0));
        }
    }

    private final class At implements State {
        private final int vertex;

        At(int vertex) {
            this.vertex = vertex;
        }

        @Override
        public int candidateCount() {
            return moves.degree(vertex);
        }

        @Override
        public int candidate(int index) {
            return moves.successor(vertex, index);
        }

        @Override
        public Outcome attempt(int next) {
            if (tree.parent(next) == vertex) {
                return new At(next);
            }
            return !rules.isBarred(vertex, next) || tree.discovered(next) <= tree.timeOfTurn(vertex, indexOf(next))
                    ? CyclesRefusal.VISITED
                    : CyclesRefusal.UNSEEN;
        }

        @Override
        public boolean isSolution() {
            return vertex == tree.order().get(tree.order().size() - 1);
        }

        @Override
        public BitSet visited(int index) {
            return tree.discoveredBy(tree.timeOfTurn(vertex, index));
        }
    }

    final class Chosen implements State {
        private final Path order;
        private final DepthFirstTree soFar;

        Chosen(Path order) {
            this.order = order;
            soFar = DepthFirstTree.following(rules, order.stream().toArray());
        }

        private boolean isBetweenTrees() {
            return soFar.active() == DepthFirstTree.NONE;
        }

        @Override
        public int candidateCount() {
            return isSolution() ? 0 : isBetweenTrees() ? moves.size() : moves.degree(soFar.active());
        }

        @Override
        public int candidate(int index) {
            return isBetweenTrees() ? index : moves.successor(soFar.active(), index);
        }

        @Override
        public Outcome attempt(int next) {
            return order.contains(next)
                    ? CyclesRefusal.VISITED
                    : soFar.mayTake(next) ? new Chosen(order.plus(next)) : CyclesRefusal.UNSEEN;
        }

        @Override
        public boolean isSolution() {
            return soFar.isComplete();
        }

        @Override
        public BitSet visited(int index) {
            return soFar.discoveredBy(soFar.clock());
        }

        @Override
        public boolean hasReturnedFrom(int move) {
            return soFar.finished(move) <= soFar.clock();
        }
    }
}
