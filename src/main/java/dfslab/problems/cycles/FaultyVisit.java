package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Plain DFS with one of its two mistakes. Only small graphs are given one, so the faulty program is simply run, and its tree kept. */
final class FaultyVisit {
    private final DepthFirstTree.Rules rules;
    private final boolean marksOnPush;
    private final BitSet marked = new BitSet();
    private final List<Node> entered = new ArrayList<>();
    private final Node top;
    private boolean overflowed;

    FaultyVisit(CyclesQuestion question) {
        rules = question.visitRules();
        marksOnPush = question.tactics().makes(CyclesMistake.MARK_ON_PUSH);
        top = rules.forest() ? forest() : visit(rules.start(), 1);
    }

    SearchRoot root() {
        return new SearchRoot(top, rules.forest() ? Path.EMPTY : Path.of(rules.start()), !rules.forest());
    }

    /** The vertices in the order in which the program handles them. */
    Path order() {
        return Path.of(entered.stream().mapToInt(node -> node.vertex).toArray());
    }

    boolean overflows() {
        return overflowed;
    }

    private Node forest() {
        Node loop = new Node(DepthFirstTree.NONE);
        for (int turn = 0; turn < rules.moves().size() && !overflowed; turn++) {
            int root = VisitRules.rootInTurn(turn, rules.start());
            loop.add(root, marked.get(root) ? CyclesRefusal.VISITED : visit(root, 1));
        }
        return loop;
    }

    private Node visit(int vertex, int depth) {
        BitSet before = (BitSet) marked.clone();
        before.set(vertex);
        marked.set(vertex);
        if (marksOnPush) {
            rules.moves()
                    .successors(vertex)
                    .filter(next -> !rules.isBarred(vertex, next))
                    .forEach(marked::set);
        }
        Node node = new Node(vertex);
        entered.add(node);
        for (int turn = 0; turn < rules.moves().degree(vertex) && !overflowed; turn++) {
            int next = rules.moves().successor(vertex, turn);
            if (marksOnPush && before.get(next)) {
                node.add(next, CyclesRefusal.VISITED);
            } else if (rules.isBarred(vertex, next)) {
                node.add(next, CyclesRefusal.UNSEEN);
            } else {
                // A path with more vertices than the graph has is going round in circles.
                overflowed = depth > rules.moves().size() + 1;
                node.add(next, overflowed ? CyclesRefusal.OVERFLOW : visit(next, depth + 1));
            }
        }
        return node;
    }

    private final class Node implements State {
        private final int vertex;
        private final List<Integer> candidates = new ArrayList<>();
        private final List<Outcome> outcomes = new ArrayList<>();
        private final List<BitSet> marksByTurn = new ArrayList<>(List.of((BitSet) marked.clone()));

        Node(int vertex) {
            this.vertex = vertex;
        }

        void add(int candidate, Outcome outcome) {
            candidates.add(candidate);
            outcomes.add(outcome);
            marksByTurn.add((BitSet) marked.clone());
        }

        @Override
        public int candidateCount() {
            return candidates.size();
        }

        @Override
        public int candidate(int index) {
            return candidates.get(index);
        }

        @Override
        public Outcome attempt(int move) {
            return outcomes.get(indexOf(move));
        }

        @Override
        public boolean isSolution() {
            return !overflowed && equals(entered.get(entered.size() - 1));
        }

        @Override
        public BitSet visited(int index) {
            return (BitSet) marksByTurn.get(index).clone();
        }
    }
}
