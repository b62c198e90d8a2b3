package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One edge a row. */
final class Edges {
    private Edges() {}

    /** The edges between each row's first two cells. */
    static LoadedGraph read(List<Row> rows, List<String> declared) {
        GraphBuilder builder = new GraphBuilder(Message.of("graph.form.edges"));
        declared.forEach(builder::vertex);
        for (Row row : rows) {
            row.check();
            if (row.cell(0).isEmpty() || row.cell(1).isEmpty()) {
                throw row.complaint("graph.edge.ends");
            }
            for (String end : List.of(row.cell(0), row.cell(1))) {
                if (!declared.isEmpty() && !builder.has(end)) {
                    throw row.complaint("graph.undeclared", InputText.excerpt(end));
                }
            }
            if (row.mark() == Row.Mark.ARROW) {
                builder.directed();
            }
            if (row.weighted()) {
                builder.weighted();
            }
            if (row.width() > 2) {
                builder.note(Message.of("graph.note.columns"));
            }
            new Lines.Line(row.line(), "").read(() -> builder.edge(row.cell(0), row.cell(1)));
        }
        return builder.build(1);
    }

    /** The edges of a table, whose header may name the columns of their ends. */
    static LoadedGraph read(Table table) {
        List<Row> rows = withoutEndMark(table.rows()).stream()
                .filter(row -> !row.cells().equals(table.header()))
                .toList();
        List<String> header = table.header();
        boolean named = table.column(Table.SOURCE) >= 0 && table.column(Table.TARGET) >= 0;
        // R and pandas write a first column of row numbers, which has no name in the header or an empty one.
        boolean numbered = hasRowNumbers(rows);
        int unnamed = (int) header.stream().takeWhile(String::isEmpty).count();
        int shift = numbered && (!named || rows.get(0).width() == header.size() + 1) && unnamed == 0 ? 1 : 0;
        int source = shift + (named ? table.column(Table.SOURCE) : unnamed);
        int target = shift + (named ? table.column(Table.TARGET) : unnamed + 1);
        return read(
                rows.stream()
                        .map(row -> row.with(
                                row.width() > 2
                                        ? List.of(row.cell(source), row.cell(target), "")
                                        : List.of(row.cell(source), row.cell(target))))
                        .toList(),
                List.of());
    }

    /**
     * The edges between the second and third cells, as Kruskal's {@code (weight, u, v)} has them. That is a fair reading only if
     * those two columns share their names and use each twice, while the first mostly has others.
     */
    static Optional<LoadedGraph> afterFirstColumn(List<Row> rows) {
        if (rows.size() < 3
                || !rows.stream()
                        .allMatch(row -> row.width() == 3
                                && row.mark() == Row.Mark.NONE
                                && row.fault().isEmpty()
                                && !row.cell(1).isEmpty()
                                && !row.cell(1).equals(row.cell(2)))) {
            return Optional.empty();
        }
        Map<String, Long> uses = rows.stream()
                .flatMap(row -> row.from(1).stream())
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Set<String> seconds = rows.stream().map(row -> row.cell(1)).collect(Collectors.toSet());
        boolean fair = uses.values().stream().allMatch(count -> count > 1)
                && 2
                                * seconds.stream()
                                        .filter(rows.stream()
                                                .map(row -> row.cell(2))
                                                .collect(Collectors.toSet())::contains)
                                        .count()
                        >= seconds.size()
                && 2
                                * rows.stream()
                                        .filter(row -> uses.containsKey(row.cell(0)))
                                        .count()
                        < rows.size();
        return fair
                ? Optional.of(read(
                                rows.stream().map(row -> row.with(row.from(1))).toList(), List.of())
                        .as(Message.of("graph.form.after-first"))
                        .noting(Message.of("graph.note.columns")))
                : Optional.empty();
    }

    /** Whether the first column counts the rows, beside ends that are no numbers. */
    static boolean hasRowNumbers(List<Row> rows) {
        return rows.size() > 1
                && rows.get(0).number(0) >= 0
                && rows.get(0).number(0) <= 1
                && IntStream.range(0, rows.size())
                        .allMatch(at -> rows.get(at).number(0) == rows.get(0).number(0) + at)
                && rows.stream()
                        .allMatch(row -> row.width() > 2 && row.number(1) < 0 && !Matrix.isQuantity(row.cell(2)));
    }

    /** Contests end their lists with {@code 0 0}, {@code 0} or {@code -1}. */
    static boolean isEndMark(Row row) {
        return row.mark() == Row.Mark.NONE
                && row.cells().stream().allMatch(cell -> cell.equals("0") || cell.equals("-1"));
    }

    static List<Row> withoutEndMark(List<Row> rows) {
        List<Row> before = rows.subList(0, rows.size() - 1);
        Row last = rows.get(rows.size() - 1);
        boolean mark = isEndMark(last)
                && before.stream()
                        .allMatch(row ->
                                Collections.disjoint(row.cells().subList(0, Math.min(2, row.width())), last.cells()));
        return mark && !before.isEmpty() ? before : rows;
    }
}
