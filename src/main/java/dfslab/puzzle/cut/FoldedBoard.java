package dfslab.puzzle.cut;

import dfslab.graph.Edge;
import dfslab.graph.Graph;
import dfslab.graph.count.CountTooLarge;
import dfslab.graph.count.CycleDiagram;
import dfslab.graph.count.FrontierCounter;
import dfslab.graph.count.FrontierTooWide;
import dfslab.puzzle.GrowingPath;
import dfslab.puzzle.Marks;
import dfslab.puzzle.NoIndex;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.text.Failure;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What is left to a walk, on the board folded so that each point lies on its twin. A walk that keeps clear of its twin is
 * then just a simple path to an exit.
 *
 * @param free the point that each vertex stands for
 * @param exits how many moves lead from each vertex to the rim
 */
record FoldedBoard(Board board, List<Integer> free, Graph graph, List<Integer> exits, Set<Edge> forced, int end) {
    /** Empty if the walk can no longer draw a seen edge. It must have begun, and not have reached the rim. */
    static Optional<FoldedBoard> after(Board board, Path walk, Marks marks, Set<Edge> stillOwed) {
        Set<Edge> owed = new HashSet<>(stillOwed);
        Set<Integer> used = IntStream.range(0, walk.length())
                .map(length -> fold(board, board.endOf(walk.first(length))))
                .boxed()
                .collect(Collectors.toSet());
        List<Integer> free = IntStream.range(0, (board.points() + 1) / 2)
                .filter(point -> !board.onRim(point) && !used.contains(point))
                .boxed()
                .toList();
        // A walk leaves by the rim once, so a seen edge to the rim closes every other exit.
        List<Edge> owedExits = owed.stream()
                .filter(edge -> board.onRim(edge.low()) || board.onRim(edge.high()))
                .toList();
        List<Edge> edges = new ArrayList<>();
        Set<Edge> forced = new HashSet<>();
        int[] exits = new int[free.size()];
        for (int vertex = 0; vertex < free.size(); vertex++) {
            for (int move = Board.UP; move <= Board.LEFT; move++) {
                int next = board.neighbour(free.get(vertex), move);
                int other = free.indexOf(fold(board, next));
                Edge mark = board.markOf(free.get(vertex), move);
                if (marks.unseen().contains(mark)) {
                    continue;
                }
                if (board.onRim(next) && (owedExits.isEmpty() || owedExits.equals(List.of(mark)))) {
                    exits[vertex]++;
                    owed.remove(mark);
                } else if (other > vertex) {
                    edges.add(new Edge(vertex, other));
                    if (owed.remove(mark)) {
                        forced.add(new Edge(vertex, other));
                    }
                }
            }
        }
        return owed.isEmpty()
                ? Optional.of(new FoldedBoard(
                        board,
                        free,
                        Graph.numbered(free.size(), edges),
                        Arrays.stream(exits).boxed().toList(),
                        forced,
                        board.endOf(walk)))
                : Optional.empty();
    }

    private static int fold(Board board, int point) {
        return Math.min(point, board.twin(point));
    }

    int vertexAt(int point) {
        return free.indexOf(fold(board, point));
    }

    private int[] exitCounts() {
        return exits.stream().mapToInt(Integer::intValue).toArray();
    }

    BigInteger count(Progress progress) {
        try {
            return FrontierCounter.paths(graph, vertexAt(end), exitCounts(), forced, progress);
        } catch (CountTooLarge | FrontierTooWide e) {
            throw Failure.outOfMemory();
        }
    }

    GrowingPath ways(Progress progress) {
        return new GrowingPath(
                CycleDiagram.ofPaths(graph, vertexAt(end), exitCounts(), forced, progress)
                        .orElseThrow(NoIndex::new),
                vertexAt(end));
    }
}
