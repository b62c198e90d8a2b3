package dfslab.engine.graph.count;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Graphs to count on. */
public final class Samples {
    private Samples() {}

    static Graph of(int size, BiPredicate<Integer, Integer> joins) {
        List<Edge> edges = new ArrayList<>();
        for (int high = 0; high < size; high++) {
            for (int low = 0; low < high; low++) {
                if (joins.test(low, high)) {
                    edges.add(new Edge(low, high));
                }
            }
        }
        return Graph.numbered(size, edges);
    }

    static Graph complete(int size) {
        return of(size, (low, high) -> true);
    }

    static Graph hypercube(int dimensions) {
        return of(1 << dimensions, (low, high) -> Integer.bitCount(low ^ high) == 1);
    }

    static Graph grid(int rows, int columns) {
        return of(rows * columns, (low, high) -> high - low == columns || (high - low == 1 && high % columns != 0));
    }

    static Graph knight(int rows, int columns) {
        return of(
                rows * columns,
                (low, high) -> Math.abs((low / columns - high / columns) * (low % columns - high % columns)) == 2);
    }

    static int[] permutation(int size, Random random) {
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    static List<Edge> renumbered(List<Edge> edges, int[] numbers) {
        return edges.stream()
                .map(edge -> Edge.of(numbers[edge.low()], numbers[edge.high()]))
                .toList();
    }

    static Graph renumbered(Graph graph, int[] numbers) {
        return Graph.numbered(graph.size(), renumbered(graph.edges(), numbers));
    }

    static Graph shuffled(Graph graph, long seed) {
        return renumbered(graph, permutation(graph.size(), new Random(seed)));
    }

    /** The inner points of an even square board, folded by the half-turn, without the centre. */
    static final class FoldedBoard {
        final Graph graph;
        final int[] exits;
        final int aboveCentre;

        FoldedBoard(int side) {
            int inner = side - 1;
            int centre = inner * inner / 2;
            graph = Graph.numbered(
                    centre,
                    grid(inner, inner).edges().stream()
                            .filter(edge -> edge.low() < centre && edge.high() != centre)
                            .map(edge -> Edge.of(edge.low(), Math.min(edge.high(), 2 * centre - edge.high())))
                            .toList());
            Graph unfolded = grid(inner, inner);
            exits = IntStream.range(0, centre)
                    .map(point -> 4 - unfolded.degree(point))
                    .toArray();
            aboveCentre = centre - inner;
        }
    }
}
