package dfslab.problems.maze;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Flood fill, which is plain DFS on the cells. What it does depends on its history, so its whole tree is worked out first. */
final class Flood {
    private final Maze maze;
    private final DepthFirstTree.Rules rules;
    private final DepthFirstTree tree;

    Flood(Maze maze) {
        this.maze = maze;
        rules = new DepthFirstTree.Rules(maze.graph().moves(Digraph.Order.LISTED), Set.of(), maze.start(), false);
        tree = DepthFirstTree.of(rules);
    }

    DepthFirstTree tree() {
        return tree;
    }

    /** The whole fill or, by hand, as much of it as a path has made. */
    static DepthFirstTree treeOf(MazeQuestion question, Path path) {
        return question.isByHand()
                ? ((Chosen) question.root().followAsFarAsAllowed(path).state()).soFar
                : new Flood(question.maze()).tree;
    }

    /** The moves to the cell that is reached last. */
    Path solution() {
        Path cells = tree.pathTo(tree.orderAsPath().last());
        return Path.of(IntStream.range(1, cells.length())
                .map(at -> IntStream.range(0, Maze.MOVES.length())
                        .filter(move -> maze.neighbour(cells.get(at - 1), move) == cells.get(at))
                        .findFirst()
                        .orElseThrow())
                .toArray());
    }

    /** @param byHand whether the user picks any unvisited neighbour, and the fill backs up by itself where it must */
    SearchRoot root(boolean byHand) {
        return new SearchRoot(byHand ? new Chosen(Path.of(maze.start())) : new At(maze.start()), Path.EMPTY, true);
    }

    /** The time at which the fill comes to one of a cell's moves. */
    int timeOf(int cell, int move) {
        return tree.timeOfTurn(cell, (int) IntStream.range(0, move)
                .filter(earlier -> maze.isOpen(maze.neighbour(cell, earlier)))
                .count());
    }

    private abstract class Filling implements State {
        @Override
        public int candidateCount() {
            return Maze.MOVES.length();
        }

        @Override
        public int candidate(int index) {
            return index;
        }

        Outcome refusalOf(int cell) {
            return maze.isOpen(cell) ? MazeRules.Reason.VISITED : MazeRules.Reason.WALL;
        }
    }

    private final class At extends Filling {
        private final int cell;

        At(int cell) {
            this.cell = cell;
        }

        @Override
        public Outcome attempt(int move) {
            int next = maze.neighbour(cell, move);
            return maze.isOpen(next) && tree.parent(next) == cell ? new At(next) : refusalOf(next);
        }

        @Override
        public boolean isSolution() {
            return cell == tree.order().get(tree.order().size() - 1);
        }

        @Override
        public BitSet visited(int index) {
            return tree.discoveredBy(timeOf(cell, index));
        }
    }

    private final class Chosen extends Filling {
        private final Path order;
        private final DepthFirstTree soFar;

        Chosen(Path order) {
            this.order = order;
            soFar = DepthFirstTree.following(rules, order.stream().toArray());
        }

        @Override
        public int candidateCount() {
            return isSolution() ? 0 : super.candidateCount();
        }

        @Override
        public Outcome attempt(int move) {
            int next = maze.neighbour(soFar.active(), move);
            return maze.isOpen(next) && !soFar.isDiscovered(next) ? new Chosen(order.plus(next)) : refusalOf(next);
        }

        @Override
        public boolean isSolution() {
            return soFar.isComplete();
        }
    }
}
