package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Graph;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import java.util.BitSet;

/** Plain DFS as the search sees it. What it does depends on its history, so its whole tree is worked out first. */
final class VisitRules {
    private final Graph graph;
    private final Graph open;
    private final DepthFirstTree tree;

    VisitRules(CyclesQuestion question) {
        graph = question.graph();
        open = question.open();
        tree = DepthFirstTree.of(open, question.start());
    }

    SearchRoot root() {
        int start = tree.order().get(0);
        return new SearchRoot(new At(start), Path.of(start), true);
    }

    /** The search that the user makes. Its path is the order of discovery, and it backs up by itself where it must. */
    SearchRoot byHand() {
        Path start = Path.of(tree.order().get(0));
        return new SearchRoot(new Chosen(start), start, true);
    }

    private final class At implements State {
        private final int vertex;

        At(int vertex) {
            this.vertex = vertex;
        }

        @Override
        public int candidateCount() {
            return graph.degree(vertex);
        }

        @Override
        public int candidate(int index) {
            return graph.neighbour(vertex, index);
        }

        @Override
        public Outcome attempt(int next) {
            if (tree.parent(next) == vertex) {
                return new At(next);
            }
            return open.joins(vertex, next) || tree.discovered(next) <= tree.looksAt(vertex, next)
                    ? CyclesRefusal.VISITED
                    : CyclesRefusal.UNSEEN;
        }

        @Override
        public boolean isSolution() {
            return vertex == tree.order().get(tree.order().size() - 1);
        }

        @Override
        public BitSet visited(int index) {
            return tree.discoveredBy(tree.looksAt(vertex, index < candidateCount() ? candidate(index) : graph.size()));
        }
    }

    final class Chosen implements State {
        private final Path order;
        private final DepthFirstTree soFar;

        private Chosen(Path order) {
            this.order = order;
            soFar = DepthFirstTree.following(open, order.stream().toArray());
        }

        @Override
        public int candidateCount() {
            return isSolution() ? 0 : graph.degree(soFar.active());
        }

        @Override
        public int candidate(int index) {
            return graph.neighbour(soFar.active(), index);
        }

        @Override
        public Outcome attempt(int next) {
            if (order.contains(next)) {
                return CyclesRefusal.VISITED;
            }
            return open.joins(soFar.active(), next) ? new Chosen(order.plus(next)) : CyclesRefusal.UNSEEN;
        }

        @Override
        public boolean isSolution() {
            return soFar.active() == DepthFirstTree.NONE;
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
