package dfslab.io.graph;

import dfslab.engine.graph.text.ContestGraph;
import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.GraphFormat;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every graph that a list of rows can fairly be taken for. */
final class RowReadings {
    private final List<Row> rows;
    private final @Nullable GraphFormat format;
    private final boolean forced;

    /**
     * @param format edges or adjacency, if the user or the file's extension says so
     * @param forced whether the user does, and so overrules a first line that looks like a size
     */
    RowReadings(List<Row> rows, @Nullable GraphFormat format, boolean forced) {
        if (rows.isEmpty()) {
            throw new BadInput("graph.empty");
        }
        this.rows = rows;
        this.format = format;
        this.forced = forced;
    }

    /** @param text for the contest's own reader, which goes by numbers and not by rows */
    List<LoadedGraph> read(String text, int index) {
        int titles = Table.possibleTitles(rows);
        for (int skipped = 0; skipped <= titles && !(forced && format == GraphFormat.EDGES); skipped++) {
            List<Row> rest = rows.subList(skipped, rows.size());
            Optional<Matrix> matrix = Matrix.of(rest, 1);
            if (matrix.isPresent()) {
                List<LoadedGraph> readings = new ArrayList<>(matrix.get().readings());
                if (matrix.get().couldBeEdges() && !forced) {
                    readings.add(Edges.read(rest, List.of()));
                }
                return titled(readings, skipped > 0, rest);
            }
        }
        Table table = Table.of(rows);
        Optional<List<Row>> listed = Adjacency.inSecondCells(table.rows());
        if (listed.isPresent() && !(forced && format == GraphFormat.EDGES)) {
            return titled(List.of(Adjacency.read(listed.get(), List.of())), table.titled(), table.rows());
        }
        List<LoadedGraph> sized = List.of();
        BadInput wrongSize = null;
        try {
            sized = table.header().isEmpty() ? Cases.read(onSeparateLines(table.rows()), index) : sized;
        } catch (BadInput e) {
            wrongSize = e;
        }
        boolean isMatrix = sized.stream().anyMatch(graph -> graph.form().key().startsWith("graph.form.matrix"));
        if (format == null
                && !isMatrix
                && !(table.rows().size() == 1 && !sized.isEmpty())
                && ContestShape.resembles(table.rows())) {
            return List.of(ContestGraph.parse(text));
        }
        return titled(withSize(table, sized, wrongSize), table.titled(), table.rows());
    }

    private List<LoadedGraph> withSize(Table table, List<LoadedGraph> sized, @Nullable BadInput wrongSize) {
        if (format == GraphFormat.ADJACENCY) {
            List<LoadedGraph> lists = sized.stream()
                    .filter(graph -> !graph.form().key().equals("graph.form.counted"))
                    .toList();
            return lists.isEmpty() ? List.of(Adjacency.read(table.rows(), List.of())) : lists;
        }
        if (wrongSize != null && !forced) {
            return List.of(withEdgeCount(table.rows()).orElseThrow(() -> wrongSize));
        }
        if (sized.isEmpty()) {
            List<Row> data = table.rows();
            boolean settled = forced || table.column(Table.TARGET) >= 0 || Edges.hasRowNumbers(data);
            Optional<LoadedGraph> shifted = settled
                    ? Optional.empty()
                    : Edges.afterFirstColumn(data)
                            .or(() -> Edges.afterFirstColumn(data.subList(1, data.size()))
                                    .filter(graph -> Table.standsApart(data, 0)));
            return Stream.concat(unsized(table).stream(), shifted.stream()).toList();
        }
        List<LoadedGraph> readings = new ArrayList<>(sized);
        if (table.rows().size() > 1 && Cases.couldBeEdge(table.rows())) {
            return forced
                    ? List.of(edges(table))
                    : Stream.concat(sized.stream(), Stream.of(edges(table))).toList();
        }
        withEdgeCount(table.rows())
                .filter(graph -> sized.get(0).form().key().equals("graph.form.counted"))
                .ifPresent(readings::add);
        return readings;
    }

    /** A lone first number may count the edges, if those leave out no vertex on the way to the highest. */
    private static Optional<LoadedGraph> withEdgeCount(List<Row> rows) {
        List<Row> rest = rows.subList(1, rows.size());
        if (rows.get(0).width() != 1
                || rows.get(0).number(0) != rest.size()
                || rest.stream().anyMatch(row -> row.width() != 2)) {
            return Optional.empty();
        }
        LoadedGraph graph = Edges.read(rest, List.of()).noting(rows.get(0).note("graph.note.edge-total"));
        boolean gapless = graph.graph().names().stream()
                .filter(GraphBuilder::isWhole)
                .allMatch(name -> Long.parseLong(name) <= graph.graph().size());
        return Optional.of(graph).filter(any -> gapless);
    }

    /** A judge reads numbers and not lines, so {@code n m} and the edges may all stand on one. */
    private static List<Row> onSeparateLines(List<Row> rows) {
        Row only = rows.get(0);
        if (rows.size() > 1 || !only.isNumbers() || only.width() < 6 || only.width() != 2 + 2 * only.number(1)) {
            return rows;
        }
        return IntStream.range(0, only.width() / 2)
                .mapToObj(at -> only.with(only.cells().subList(2 * at, 2 * at + 2)))
                .toList();
    }

    private List<LoadedGraph> unsized(Table table) {
        List<Row> data = Edges.withoutEndMark(table.rows());
        data.forEach(Row::check);
        if (format == GraphFormat.EDGES || table.column(Table.TARGET) >= 0 || Edges.hasRowNumbers(data)) {
            return forced ? List.of(edges(table)) : edgesUnderUnknownHeader(table);
        }
        if (data.stream().anyMatch(row -> row.mark() == Row.Mark.COLON)) {
            data.stream()
                    .filter(row -> row.mark() == Row.Mark.NONE && row.width() > 1)
                    .findFirst()
                    .ifPresent(row -> {
                        throw row.complaint("graph.cases.shape");
                    });
            return List.of(Adjacency.read(data, List.of()));
        }
        int widest = data.stream().mapToInt(Row::width).max().orElse(0);
        boolean even = data.stream().allMatch(row -> row.width() == widest);
        boolean rowPerVertex = data.stream().map(row -> row.cell(0)).distinct().count() == data.size();
        boolean linkedLists =
                widest > 2 && data.stream().anyMatch(row -> row.mark() != Row.Mark.NONE) && (rowPerVertex || !even);
        if (even && widest == 2) {
            return edgesUnderUnknownHeader(table);
        }
        if (widest > 1 && rowPerVertex && Adjacency.isSymmetric(data)) {
            return List.of(Adjacency.read(data, List.of()));
        }
        if (widest == 1
                || hasAttributes(data)
                || (!rowPerVertex && widest == 2)
                || (!rowPerVertex && even && !extrasAreVertices(data))) {
            return edgesUnderUnknownHeader(table);
        }
        // A row that names a vertex twice is no list of neighbours, and one that lacks an end is no edge.
        boolean lists = data.stream()
                .allMatch(row -> row.cells().stream()
                                .filter(cell -> !cell.isEmpty())
                                .distinct()
                                .count()
                        >= row.width() - 1L);
        boolean surelyLists = (linkedLists && !even)
                || (rowPerVertex
                        && widest > 2
                        && !even
                        && (widest > 3 || data.stream().anyMatch(row -> row.width() == 1)));
        if (surelyLists || data.stream().anyMatch(row -> row.width() == 1)) {
            return List.of(lists ? Adjacency.read(data, List.of()) : edges(table));
        }
        if (!lists && widest > 3) {
            throw data.stream()
                    .filter(row -> row.width() == widest)
                    .findFirst()
                    .orElseThrow()
                    .complaint("graph.unknown-rows");
        }
        return List.of(edges(table), Adjacency.read(data, List.of()));
    }

    private static LoadedGraph edges(Table table) {
        LoadedGraph graph = Edges.read(table);
        List<Row> rows = table.rows();
        boolean doubtful = table.header().isEmpty()
                && rows.size() > 2
                && (Table.standsApart(rows, 0) || Cases.resemblesSize(rows));
        return doubtful ? graph.noting(rows.get(0).note("graph.note.first-edge")) : graph;
    }

    /** A first row of words that no other row mentions is an edge of its own, or a header in words that are not known here. */
    private static List<LoadedGraph> edgesUnderUnknownHeader(Table table) {
        List<Row> rows = table.rows();
        boolean header = table.header().isEmpty()
                && rows.size() > 3
                && rows.get(0).mark() == Row.Mark.NONE
                && Table.standsApart(rows, 0)
                && rows.get(0).cells().stream()
                        .allMatch(cell -> cell.length() > 1 && !Matrix.isQuantity(cell) && !cell.matches("\\w\\d++"));
        if (!header) {
            return List.of(edges(table));
        }
        LoadedGraph below = Edges.read(new Table(rows.subList(1, rows.size()), List.of(), true))
                .as(Message.of("graph.form.under-header"));
        // Above a column of numbers, a word can only be its name.
        return rows.get(0).width() > 2 && Matrix.isQuantity(rows.get(1).cell(2))
                ? List.of(below)
                : List.of(below, edges(table));
    }

    /** Whether the cells after the second are of another kind than the vertices: fractions, or words after numbers. */
    private static boolean hasAttributes(List<Row> rows) {
        boolean numbered = ends(rows).allMatch(GraphBuilder::isWhole);
        boolean named = ends(rows).noneMatch(Matrix::isQuantity);
        return extras(rows).anyMatch(cell -> numbered ? !GraphBuilder.isWhole(cell) : named && Matrix.isQuantity(cell));
    }

    private static boolean extrasAreVertices(List<Row> rows) {
        return extras(rows).allMatch(ends(rows).collect(Collectors.toSet())::contains);
    }

    private static Stream<String> ends(List<Row> rows) {
        return rows.stream().flatMap(row -> row.cells().stream().limit(2));
    }

    private static Stream<String> extras(List<Row> rows) {
        return rows.stream().flatMap(row -> row.from(2).stream()).filter(cell -> !cell.isEmpty());
    }

    private static List<LoadedGraph> titled(List<LoadedGraph> readings, boolean titled, List<Row> data) {
        return titled
                ? readings.stream()
                        .map(graph -> graph.noting(data.get(0).note("graph.note.title")))
                        .toList()
                : readings;
    }
}
