package dfslab.engine.graph;

import dfslab.engine.text.Words;
import java.util.List;
import java.util.stream.IntStream;

/** The named graphs that no short rule describes. Scripts rely on how their vertices are numbered. */
final class ListedGraphs {
    private ListedGraphs() {}

    /** From A, a depth-first search meets edges of all four classes, and needs a second tree for C and G. */
    static Graph arrows() {
        return oneWay(7, "AB AD AE BF CE CG DB ED FD GD");
    }

    /** A graph without a cycle, for a topological order. */
    static Graph tasks() {
        return oneWay(7, "AB AD BC CG DC DG ED EF FG");
    }

    /** Reads one-way edges between vertices that are named by letters. */
    private static Graph oneWay(int size, String list) {
        return Graph.of(
                IntStream.range(0, size)
                        .mapToObj(vertex -> String.valueOf((char) ('A' + vertex)))
                        .toList(),
                Words.items(list).stream()
                        .map(ends -> new Link(ends.charAt(0) - 'A', ends.charAt(1) - 'A', true))
                        .toList());
    }

    static Graph football() {
        return of("""
1-2 1-3 1-4 2-6 2-9 3-54 3-59 4-8 4-60 5-6 5-7 5-8 6-10 7-13 7-15 8-20 9-32 9-53 10-17 10-32 11-12
11-13 11-14 12-16 12-18 13-20 14-21 14-25 15-16 15-17 16-19 17-28 18-21 18-33 19-28 19-34 20-27
21-22 22-23 22-24 23-35 23-43 24-26 24-46 25-26 25-27 26-55 27-57 28-29 29-30 29-31 30-36 30-38
31-32 31-41 33-34 33-35 34-36 35-42 36-42 37-38 37-39 37-40 38-41 39-42 39-44 40-45 40-47 41-48
43-44 43-46 44-45 45-50 46-51 47-48 47-49 48-53 49-52 49-54 50-51 50-52 51-56 52-58 53-54 55-56
55-57 56-58 57-60 58-59 59-60
""");
    }

    static Graph herschel() {
        return of("""
1-2 1-3 1-4 2-5 2-6 2-7 3-5 3-9 3-10 4-6 4-10 5-8 6-11 7-8 7-11 8-9 9-11 10-11
""");
    }

    static Graph tutte() {
        return of("""
1-2 1-3 1-4 2-5 2-6 3-21 3-22 4-35 4-36 5-7 5-8 6-7 6-10 7-9 8-11 8-12 9-11 9-14 10-14 10-16 11-13
12-13 12-17 13-15 14-15 15-18 16-18 16-20 17-18 17-19 19-26 19-33 20-42 20-46 21-23 21-24 22-23
22-26 23-25 24-27 24-28 25-27 25-30 26-30 27-29 28-29 28-32 29-31 30-31 31-33 32-33 32-34 34-40
34-46 35-37 35-38 36-37 36-40 37-39 38-41 38-42 39-41 39-44 40-44 41-43 42-43 43-45 44-45 45-46
""");
    }

    static Graph petersen() {
        return of("""
1-2 1-3 1-9 2-6 2-8 3-4 3-5 4-8 4-10 5-6 5-7 6-10 7-8 7-9 9-10
""");
    }

    static Graph heawood() {
        return of("""
1-2 1-3 1-4 2-5 2-6 3-9 3-12 4-10 4-14 5-7 5-8 6-11 6-13 7-9 7-10 8-12 8-14 9-11 10-13 11-14 12-13
""");
    }

    /** Reads edges between vertices that are numbered from 1. */
    private static Graph of(String list) {
        List<Edge> edges = Words.items(list).stream()
                .map(edge -> edge.split("-", 2))
                .map(ends -> Edge.of(Integer.parseInt(ends[0]) - 1, Integer.parseInt(ends[1]) - 1))
                .toList();
        return Graph.numbered(1 + edges.stream().mapToInt(Edge::high).max().orElseThrow(), edges);
    }
}
