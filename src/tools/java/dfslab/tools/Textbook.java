package dfslab.tools;

import dfslab.engine.graph.Edge;
import java.util.List;
import java.util.stream.IntStream;

/** The plain recursive lock solver, as the baseline that the counters are measured against. */
final class Textbook {
    private final int[][] between = new int[9][9];
    private final boolean[][] seen = new boolean[9][9];
    private final boolean[] visited = new boolean[9];
    private final int segments;

    Textbook(List<Edge> marks) {
        for (int a = 0; a < 9; a++) {
            for (int b = 0; b < 9; b++) {
                between[a][b] = a != b && (a / 3 + b / 3) % 2 == 0 && (a % 3 + b % 3) % 2 == 0 ? (a + b) / 2 : -1;
            }
        }
        for (Edge mark : marks) {
            seen[mark.low()][mark.high()] = true;
            seen[mark.high()][mark.low()] = true;
        }
        segments = marks.size();
    }

    int count() {
        return IntStream.range(0, 9).map(dot -> extend(dot, 1, 0)).sum();
    }

    private int extend(int dot, int length, int shown) {
        int count = length >= 4 && shown == segments ? 1 : 0;
        visited[dot] = true;
        for (int next = 0; next < 9; next++) {
            if (!visited[next] && (between[dot][next] < 0 || visited[between[dot][next]])) {
                count += extend(next, length + 1, shown + (seen[dot][next] ? 1 : 0));
            }
        }
        visited[dot] = false;
        return count;
    }
}
