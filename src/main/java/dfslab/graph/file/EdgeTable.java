package dfslab.graph.file;

import dfslab.text.BadInput;
import dfslab.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One edge a row. JGraphT's CSV importer knows no headers or comments, and reads a third cell as a neighbour. */
final class EdgeTable {
    private EdgeTable() {}

    static LoadedGraph read(Table table) {
        GraphBuilder builder = table.builder();
        List<Row> rows = withoutEndMark(table.rows());
        if (startsWithCounts(rows)) {
            declare(rows, builder);
            rows = rows.subList(1, rows.size());
        } else if (table.header().isEmpty() && rows.size() > 2 && (Table.standsApart(rows, 0) || countsEdges(rows))) {
            builder.note(Message.of(
                    "graph.note.first-edge", Integer.toString(rows.get(0).line())));
        }
        boolean named = table.column(Table.SOURCE) >= 0 && table.column(Table.TARGET) >= 0;
        int unnamed = (int) table.header().stream().takeWhile(String::isEmpty).count();
        int source = named ? table.column(Table.SOURCE) : unnamed;
        int target = named ? table.column(Table.TARGET) : unnamed + 1;
        int shift = hasRowNumbers(table) ? 1 : 0;
        for (Row row : rows) {
            if (row.cells().equals(table.header())) {
                continue;
            }
            if (row.cell(source + shift).isEmpty() || row.cell(target + shift).isEmpty()) {
                throw new BadInput("graph.edge.ends").atLine(row.line());
            }
            if (row.width() > 2) {
                builder.note(Message.of("graph.note.columns"));
            }
            try {
                builder.edge(row.cell(source + shift), row.cell(target + shift));
            } catch (BadInput e) {
                throw e.atLine(row.line());
            }
        }
        return builder.build(1);
    }

    /** R and pandas write a first column of row numbers that has no name in the header. */
    private static boolean hasRowNumbers(Table table) {
        List<Row> rows = table.rows();
        return !table.header().isEmpty()
                && rows.size() > 1
                && rows.stream().allMatch(row -> row.width() == table.header().size() + 1)
                && IntStream.rangeClosed(0, 1)
                        .anyMatch(first ->
                                IntStream.range(0, rows.size()).allMatch(at -> number(rows.get(at), 0) == first + at))
                && rows.stream().noneMatch(row -> GraphBuilder.isWhole(row.cell(1)));
    }

    /** Contests end their lists with {@code 0 0}, {@code 0} or {@code -1}. */
    static List<Row> withoutEndMark(List<Row> rows) {
        List<Row> before = rows.subList(0, rows.size() - 1);
        List<String> last = rows.get(rows.size() - 1).cells();
        boolean mark = last.stream().allMatch(cell -> cell.equals("0") || cell.equals("-1"))
                && before.stream()
                        .allMatch(row -> Collections.disjoint(row.cells().subList(0, Math.min(2, row.width())), last));
        return mark && !before.isEmpty() ? before : rows;
    }

    /** Whether the first row is a contest's {@code n m} or {@code n}, in a way that an edge could not be. */
    static boolean startsWithCounts(List<Row> rows) {
        Row first = rows.get(0);
        long size = number(first, 0);
        if (size < 1
                || rows.size() < 2
                || first.width() > 2
                || rows.stream().skip(1).anyMatch(row -> number(row, 0) < 0)) {
            return false;
        }
        long highest = ends(rows).max().orElse(0);
        if (first.width() == 1) {
            return highest == size || highest == size - 1;
        }
        // As an edge, "n m" would be a loop, or lead to a vertex that has no other edge.
        return countsEdges(rows) && (number(first, 1) >= size || highest < size);
    }

    private static boolean countsEdges(List<Row> rows) {
        Row first = rows.get(0);
        return first.width() == 2
                && number(first, 1) == rows.size() - 1
                && ends(rows).allMatch(end -> end <= number(first, 0));
    }

    private static void declare(List<Row> rows, GraphBuilder builder) {
        long size = number(rows.get(0), 0);
        long first = ends(rows).anyMatch(end -> end == 0) ? 0 : 1;
        for (long vertex = first; vertex < first + size; vertex++) {
            builder.vertex(Long.toString(vertex));
        }
        builder.note(
                Message.of("graph.note.counts", Integer.toString(rows.get(0).line())));
    }

    private static LongStream ends(List<Row> rows) {
        return rows.stream().skip(1).flatMapToLong(row -> LongStream.of(number(row, 0), number(row, 1)));
    }

    private static long number(Row row, int index) {
        return GraphBuilder.isWhole(row.cell(index)) ? Long.parseLong(row.cell(index)) : -1;
    }
}
