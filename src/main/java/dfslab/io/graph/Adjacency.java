package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A vertex and its neighbours on each row. An edge may be listed at one end only. */
final class Adjacency {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[,;|，、\\s]++");

    private Adjacency() {}

    static LoadedGraph read(List<Row> rows, List<String> declared) {
        GraphBuilder builder = new GraphBuilder(Message.of("graph.form.adjacency"));
        declared.forEach(builder::vertex);
        Set<List<String>> listed = new HashSet<>();
        for (Row row : rows) {
            row.check();
            new Lines.Line(row.line(), "").read(() -> add(row, listed, builder));
            if (!declared.isEmpty() && builder.size() > declared.size()) {
                throw row.complaint(
                        "graph.undeclared",
                        InputText.excerpt(row.cells().stream()
                                .filter(cell -> !declared.contains(cell))
                                .findFirst()
                                .orElse("")));
            }
        }
        boolean arrows = rows.stream().anyMatch(row -> row.mark() == Row.Mark.ARROW);
        oneWay(rows).ifPresent(note -> builder.note(arrows ? Message.of("graph.note.directed") : note));
        return builder.build(1);
    }

    private static void add(Row row, Set<List<String>> listed, GraphBuilder builder) {
        builder.vertex(row.cell(0));
        for (String neighbour : neighbours(row)) {
            boolean back = listed.contains(List.of(neighbour, row.cell(0)));
            if (!listed.add(List.of(row.cell(0), neighbour)) || !back) {
                builder.edge(row.cell(0), neighbour);
            }
        }
        if (row.weighted()) {
            builder.weighted();
        }
    }

    /** Lists that belong to the vertices {@code first}, {@code first + 1} and so on, if every neighbour is one of the others. */
    static Optional<List<Row>> byPlace(List<Row> lists, int first) {
        List<Row> rows = new ArrayList<>();
        for (Row list : lists) {
            long own = (long) first + rows.size();
            if (IntStream.range(0, list.width())
                    .mapToLong(list::number)
                    .anyMatch(other -> other < first || other >= first + lists.size() || other == own)) {
                return Optional.empty();
            }
            rows.add(list.with(Stream.concat(Stream.of(Long.toString(own)), list.cells().stream())
                    .toList()));
        }
        return Optional.of(rows);
    }

    /** Whether each neighbour lists the vertex back, which no edge list does by chance. */
    static boolean isSymmetric(List<Row> rows) {
        return oneWay(rows).isEmpty();
    }

    private static Optional<Message> oneWay(List<Row> rows) {
        Set<List<String>> listed = new HashSet<>();
        rows.forEach(row -> neighbours(row).forEach(neighbour -> listed.add(List.of(row.cell(0), neighbour))));
        return rows.stream()
                .flatMap(row -> neighbours(row).stream()
                        .filter(neighbour -> !listed.contains(List.of(neighbour, row.cell(0))))
                        .map(neighbour -> Message.of(
                                "graph.note.one-way",
                                Integer.toString(row.line()),
                                InputText.excerpt(row.cell(0)),
                                InputText.excerpt(neighbour))))
                .findFirst();
    }

    private static List<String> neighbours(Row row) {
        return row.from(1).stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** The lists of a table whose second cell, such as {@code "B,C"}, is no vertex itself but is made of vertices. */
    static Optional<List<Row>> inSecondCells(List<Row> rows) {
        if (rows.stream().anyMatch(row -> row.width() > 2 || row.mark() != Row.Mark.NONE)) {
            return Optional.empty();
        }
        Set<String> heads = rows.stream().map(row -> row.cell(0)).collect(Collectors.toSet());
        List<Row> lists = rows.stream()
                .map(row -> heads.contains(row.cell(1))
                        ? row
                        : row.with(Stream.concat(
                                        Stream.of(row.cell(0)),
                                        BETWEEN_NAMES
                                                .splitAsStream(row.cell(1))
                                                .map(String::strip)
                                                .filter(name -> !name.isEmpty()))
                                .toList()))
                .toList();
        boolean fits = heads.size() == rows.size()
                && lists.stream().anyMatch(row -> row.width() > 2 && heads.containsAll(row.cells()));
        return Optional.of(lists).filter(any -> fits);
    }
}
