package dfslab.problems.cut;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.count.CountTooLarge;
import dfslab.engine.graph.count.CycleDiagram;
import dfslab.engine.graph.count.FrontierCounter;
import dfslab.engine.graph.count.FrontierTooWide;
import dfslab.engine.graph.count.GrowingPath;
import dfslab.engine.question.Hopeless;
import dfslab.engine.question.NoIndex;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Failure;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What is left to a walk, on the board folded so that each point lies on its twin. A walk that keeps clear of its twin is
 * then just a simple path to an exit.
 *
 * @param free the point that each vertex stands for
 * @param lines the edge that each open line of the board becomes. One to the rim leads to the number after the last vertex.
 */
record FoldedBoard(Grid board, List<Integer> free, Map<Edge, Edge> lines, Set<Edge> forced, int end) {
    /** Empty if the walk can no longer draw a seen edge. It must have begun, and not have reached the rim. */
    static Optional<FoldedBoard> after(CutQuestion question, Path walk) {
        Grid board = question.board();
        Set<Edge> owed = question.owedAfter(walk);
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
        Map<Edge, Edge> lines = new HashMap<>();
        Set<Edge> forced = new HashSet<>();
        for (int vertex = 0; vertex < free.size(); vertex++) {
            for (int move = Grid.UP; move <= Grid.LEFT; move++) {
                int next = board.neighbour(free.get(vertex), move);
                int other = free.indexOf(fold(board, next));
                Edge mark = board.markOf(free.get(vertex), move);
                if (question.marks().unseen().contains(mark)) {
                    continue;
                }
                if (board.onRim(next) && (owedExits.isEmpty() || owedExits.equals(List.of(mark)))) {
                    lines.put(mark, new Edge(vertex, free.size()));
                    owed.remove(mark);
                } else if (other > vertex) {
                    lines.put(mark, new Edge(vertex, other));
                    if (owed.remove(mark)) {
                        forced.add(new Edge(vertex, other));
                    }
                }
            }
        }
        return owed.isEmpty()
                ? Optional.of(new FoldedBoard(board, free, lines, forced, board.endOf(walk)))
                : Optional.empty();
    }

    private static int fold(Grid board, int point) {
        return Math.min(point, board.twin(point));
    }

    int vertexAt(int point) {
        return free.indexOf(fold(board, point));
    }

    private boolean isExit(Edge edge) {
        return edge.high() == free.size();
    }

    private Graph graph() {
        return Graph.numbered(
                free.size(),
                lines.values().stream().filter(edge -> !isExit(edge)).toList());
    }

    /** How many moves lead from each vertex to the rim. */
    private int[] exits() {
        int[] exits = new int[free.size()];
        lines.values().stream().filter(this::isExit).forEach(edge -> exits[edge.low()]++);
        return exits;
    }

    BigInteger count(Progress progress) {
        try {
            return FrontierCounter.paths(graph(), vertexAt(end), exits(), forced, progress);
        } catch (CountTooLarge e) {
            throw e.isForeseen() ? Hopeless.forMemory() : Failure.outOfMemory();
        } catch (FrontierTooWide e) {
            throw Failure.outOfMemory();
        }
    }

    private CycleDiagram diagram(Progress progress) {
        return CycleDiagram.ofPaths(graph(), vertexAt(end), exits(), forced, progress)
                .orElseThrow(NoIndex::new);
    }

    GrowingPath ways(Progress progress) {
        return new GrowingPath(diagram(progress), vertexAt(end));
    }

    /** How many of the ways to go on use each open line. */
    Map<Edge, BigInteger> uses(Progress progress) {
        Map<Edge, BigInteger> folded = diagram(progress).uses(lines.values(), progress);
        int[] exits = exits();
        // The diagram has no path that leaves at once.
        folded.put(
                new Edge(vertexAt(end), free.size()), BigInteger.valueOf(forced.isEmpty() ? exits[vertexAt(end)] : 0));
        Map<Edge, BigInteger> uses = new HashMap<>();
        lines.forEach((mark, edge) -> uses.put(
                mark,
                Objects.requireNonNull(folded.get(edge))
                        .divide(BigInteger.valueOf(isExit(edge) ? exits[edge.low()] : 1))));
        return uses;
    }
}
