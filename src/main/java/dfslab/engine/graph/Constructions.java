package dfslab.engine.graph;

import dfslab.engine.text.Size;
import java.util.ArrayList;
import java.util.List;

/** The named graphs that a short rule describes.  */
final class Constructions {
    /** What is left of the contest's dodecahedron without its cycle 1, 2, …, 20. */
    private static final int[][] CHORDS = {
        {1, 5}, {2, 12}, {3, 10}, {4, 8}, {6, 19}, {7, 17}, {9, 16}, {11, 15}, {13, 20}, {14, 18}
    };

    private Constructions() {}

    static Graph dodecahedron() {
        List<Edge> edges = new ArrayList<>();
        for (int vertex = 0; vertex < 20; vertex++) {
            edges.add(Edge.of(vertex, (vertex + 1) % 20));
        }
        for (int[] chord : CHORDS) {
            edges.add(Edge.of(chord[0] - 1, chord[1] - 1));
        }
        return Graph.numbered(20, edges);
    }

    /** Two squares side by side. From A, the first way round the left one is a dead end. */
    static Graph domino() {
        return new Graph(
                List.of("A", "B", "C", "D", "E", "F"),
                List.of(
                        new Edge(0, 1),
                        new Edge(1, 2),
                        new Edge(2, 3),
                        new Edge(0, 3),
                        new Edge(1, 4),
                        new Edge(4, 5),
                        new Edge(2, 5)));
    }

    static Graph complete(int size) {
        List<Edge> edges = new ArrayList<>();
        for (int low = 0; low < size; low++) {
            for (int high = low + 1; high < size; high++) {
                edges.add(new Edge(low, high));
            }
        }
        return Graph.numbered(size, edges);
    }

    /** Opposite corners add up to 7, as on a die. */
    static Graph octahedron() {
        return complete(6).without(List.of(new Edge(0, 5), new Edge(1, 4), new Edge(2, 3)));
    }

    /** A pole, two rings of five, and the other pole. */
    static Graph icosahedron() {
        List<Edge> edges = new ArrayList<>();
        for (int at = 0; at < 5; at++) {
            int next = (at + 1) % 5;
            edges.add(Edge.of(0, 1 + at));
            edges.add(Edge.of(1 + at, 1 + next));
            edges.add(Edge.of(1 + at, 6 + at));
            edges.add(Edge.of(1 + next, 6 + at));
            edges.add(Edge.of(6 + at, 6 + next));
            edges.add(Edge.of(6 + at, 11));
        }
        return Graph.numbered(12, edges);
    }

    /** Neighbours differ in one bit of their numbers, counted from 0. */
    static Graph hypercube(int dimension) {
        List<Edge> edges = new ArrayList<>();
        for (int vertex = 0; vertex < 1 << dimension; vertex++) {
            for (int bit = 0; bit < dimension; bit++) {
                edges.add(Edge.of(vertex, vertex ^ (1 << bit)));
            }
        }
        return Graph.numbered(1 << dimension, edges);
    }

    /** The moves of a piece that leaps so many cells one way and so many the other. */
    static Graph leaps(Size board, int shorter, int longer) {
        int[][] forward = {{shorter, longer}, {shorter, -longer}, {longer, shorter}, {longer, -shorter}};
        List<Edge> edges = new ArrayList<>();
        for (int cell = 0; cell < board.cells(); cell++) {
            for (int[] leap : forward) {
                int row = cell / board.columns() + leap[0];
                int column = cell % board.columns() + leap[1];
                if (row < board.rows() && column >= 0 && column < board.columns()) {
                    edges.add(Edge.of(cell, row * board.columns() + column));
                }
            }
        }
        return Graph.numbered(board.cells(), edges);
    }
}
