package dfslab.graph.file;

import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A vertex and its neighbours on each row, or a square matrix of 0 and 1. An edge may be listed at one end only. */
final class AdjacencyTable {
    private AdjacencyTable() {}

    static LoadedGraph read(Table table) {
        GraphBuilder builder = table.builder();
        List<Row> rows = isMatrix(table.rows()) ? matrixAsLists(table.rows(), builder) : table.rows();
        Set<List<String>> listed = new HashSet<>();
        int listedBack = 0;
        for (Row row : rows) {
            try {
                builder.vertex(row.cell(0));
                for (String neighbour : neighbours(row)) {
                    boolean back = listed.contains(List.of(neighbour, row.cell(0)));
                    if (listed.add(List.of(row.cell(0), neighbour)) && back) {
                        listedBack++;
                    } else {
                        builder.edge(row.cell(0), neighbour);
                    }
                }
            } catch (BadInput e) {
                throw e.atLine(row.line());
            }
        }
        if (listedBack > 0) {
            oneWay(rows, listed).ifPresent(builder::note);
        }
        return builder.build(1);
    }

    /** Whether each neighbour lists the vertex back, which no edge list does by chance. */
    static boolean isSymmetric(List<Row> rows) {
        Set<List<String>> listed = new HashSet<>();
        rows.forEach(row -> neighbours(row).forEach(neighbour -> listed.add(List.of(row.cell(0), neighbour))));
        return oneWay(rows, listed).isEmpty();
    }

    private static Optional<Message> oneWay(List<Row> rows, Set<List<String>> listed) {
        for (Row row : rows) {
            for (String neighbour : neighbours(row)) {
                if (!listed.contains(List.of(neighbour, row.cell(0)))) {
                    return Optional.of(Message.of(
                            "graph.note.one-way",
                            Integer.toString(row.line()),
                            InputText.excerpt(row.cell(0)),
                            InputText.excerpt(neighbour)));
                }
            }
        }
        return Optional.empty();
    }

    private static List<String> neighbours(Row row) {
        return row.cells().stream().skip(1).filter(cell -> !cell.isEmpty()).toList();
    }

    static boolean isMatrix(List<Row> rows) {
        List<Row> body = withoutCount(rows);
        return body.size() > 2
                && body.stream()
                        .allMatch(row -> row.width() == body.size()
                                && row.cells().stream().allMatch(cell -> cell.equals("0") || cell.equals("1")));
    }

    private static List<Row> withoutCount(List<Row> rows) {
        return rows.get(0).cells().equals(List.of(Integer.toString(rows.size() - 1)))
                ? rows.subList(1, rows.size())
                : rows;
    }

    private static List<Row> matrixAsLists(List<Row> rows, GraphBuilder builder) {
        builder.note(Message.of("graph.note.matrix"));
        List<Row> lists = new ArrayList<>();
        for (Row row : withoutCount(rows)) {
            IntStream ones =
                    IntStream.range(0, row.width()).filter(at -> row.cell(at).equals("1"));
            lists.add(new Row(
                    row.line(),
                    IntStream.concat(IntStream.of(lists.size()), ones)
                            .mapToObj(at -> Integer.toString(at + 1))
                            .toList(),
                    Row.Mark.COLON));
        }
        return lists;
    }
}
