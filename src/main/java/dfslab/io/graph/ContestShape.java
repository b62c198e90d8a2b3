package dfslab.io.graph;

import static dfslab.engine.graph.text.ContestGraph.CONTEST_SIZE;
import static dfslab.engine.graph.text.ContestGraph.DEGREE;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.GraphBuilder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Recognises rows that are meant as the contest's input. One with a slip in it must get that slip named, and not be read as some other graph. */
final class ContestShape {
    private ContestShape() {}

    static boolean resembles(List<Row> rows) {
        if (rows.stream().anyMatch(row -> row.mark() != Row.Mark.NONE)) {
            return false;
        }
        List<List<String>> lines =
                rows.stream().map(Row::cells).filter(cells -> cells.size() > 1).toList();
        List<String> words = rows.stream()
                .flatMap(row -> row.cells().stream())
                .limit((long) DEGREE * Graph.MAX_VERTICES)
                .toList();
        List<List<String>> threes = IntStream.range(0, words.size() / DEGREE)
                .mapToObj(at -> words.subList(DEGREE * at, DEGREE * at + DEGREE))
                .toList();
        if (!lines.isEmpty()
                && IntStream.range(0, lines.size())
                        .allMatch(at -> lines.get(at).get(0).equals(Integer.toString(at + 1)))) {
            return false;
        }
        if (lines.size() <= DEGREE) {
            return lines.size() <= 1 && words.size() >= 4 * DEGREE && new HashSet<>(words).size() < words.size() / 2;
        }
        long triples = lines.stream().filter(line -> line.size() == DEGREE).count();
        boolean endsInZero = rows.get(rows.size() - 1).cells().equals(List.of("0"));
        boolean wide = 2 * lines.stream().filter(line -> line.size() >= DEGREE).count() > lines.size();
        return (wide && (mostlyListedBack(lines) || mostlyListedBack(threes)))
                || (endsInZero && triples >= CONTEST_SIZE - 2 && lines.size() <= CONTEST_SIZE + 1);
    }

    /** Whether the lists fit each other when list k is taken for the neighbours of vertex k. */
    private static boolean mostlyListedBack(List<List<String>> lists) {
        List<Set<String>> sets = lists.stream().<Set<String>>map(HashSet::new).toList();
        long entries = 0;
        long listedBack = 0;
        for (int vertex = 1; vertex <= lists.size(); vertex++) {
            for (String word : lists.get(vertex - 1)) {
                long neighbour = GraphBuilder.isWhole(word) ? Long.parseLong(word) : 0;
                entries++;
                if (neighbour != vertex
                        && neighbour >= 1
                        && neighbour <= lists.size()
                        && sets.get((int) neighbour - 1).contains(Integer.toString(vertex))) {
                    listedBack++;
                }
            }
        }
        return 10 * listedBack > 7 * entries;
    }
}
