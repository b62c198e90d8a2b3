package dfslab.io.graph;

import static java.util.Objects.requireNonNull;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Input in the style of contests: each graph begins with its size, and the number of graphs may come first. */
final class Sized {
    /** The usual ways to name the vertices of a graph of a given size. */
    private static final List<IntFunction<String>> NAMINGS = List.of(
            at -> Integer.toString(at + 1),
            Integer::toString,
            at -> Character.toString('A' + at),
            at -> Character.toString('a' + at),
            at -> "v" + (at + 1),
            at -> "v" + at,
            at -> "V" + (at + 1),
            at -> "V" + at);

    private static final long UNKNOWN = -1;

    private final List<Row> rows;
    /** Whether the number of edges stands on a line of its own, under the number of vertices. */
    private final boolean twoLines;

    private int at;

    private Sized(List<Row> rows, boolean twoLines, int at) {
        this.rows = rows;
        this.twoLines = twoLines;
        this.at = at;
    }

    /** @throws BadInput if the first row must be a size, and the rest does not agree with it */
    static List<Candidate> read(Table table, int index) {
        List<Row> rows = inPairs(table.rows());
        if (!table.header().isEmpty()
                || rows.size() < 2
                || !rows.get(0).isNumbers()
                || rows.get(0).width() > 4) {
            return List.of();
        }
        boolean onOneLine = table.rows().size() == 1;
        rows = Stream.concat(Stream.of(rows.get(0)), Table.withDashesSplit(rows.subList(1, rows.size())).stream())
                .toList();
        List<Sized> styles = rows.get(0).width() > 1
                ? List.of(new Sized(rows, false, 0))
                : List.of(
                        new Sized(rows, true, 0),
                        new Sized(rows, false, 0),
                        new Sized(rows, true, 1),
                        new Sized(rows, false, 1));
        List<LoadedGraph> readings = new ArrayList<>();
        TreeMap<Integer, BadInput> complaints = new TreeMap<>();
        for (Sized style : styles) {
            try {
                readings.addAll(style.graph(index));
            } catch (BadInput e) {
                complaints.putIfAbsent(style.at, e);
            }
        }
        readings.addAll(underEdgeCount(rows));
        if (readings.isEmpty() && mustBeSize(rows)) {
            throw requireNonNull(complaints.lastEntry()).getValue();
        }
        return Candidate.all(readings, onOneLine || !couldBeEdge(rows));
    }

    /** A judge reads numbers and not lines, so {@code n m} and the edges may all stand on one. */
    private static List<Row> inPairs(List<Row> rows) {
        Row only = rows.get(0);
        return rows.size() > 1 || !only.isNumbers() || only.width() < 6 || only.width() != 2 + 2 * only.number(1)
                ? rows
                : IntStream.range(0, only.width() / 2)
                        .mapToObj(at -> only.with(only.cells().subList(2 * at, 2 * at + 2)))
                        .toList();
    }

    /** A lone first number may count the edges, if those leave out no vertex on the way to the highest. */
    private static List<LoadedGraph> underEdgeCount(List<Row> rows) {
        List<Row> rest = rows.subList(1, rows.size());
        if (rows.get(0).width() != 1
                || rows.get(0).number(0) != rest.size()
                || rest.stream().anyMatch(row -> row.width() != 2 || row.mark() == Row.Mark.COLON)) {
            return List.of();
        }
        LoadedGraph reading = Edges.of(rest, List.of()).noting(rows.get(0).note("graph.note.edge-total"));
        return highestEnd(rest) <= reading.graph().size() ? List.of(reading) : List.of();
    }

    private static long highestEnd(List<Row> rows) {
        return rows.stream()
                .flatMapToLong(row -> LongStream.of(row.number(0), row.number(1)))
                .max()
                .orElse(UNKNOWN);
    }

    /** Whether the first row would be a strange edge: a loop, one of another shape, or the only edge of its vertex. */
    private static boolean mustBeSize(List<Row> rows) {
        Row first = rows.get(0);
        List<Row> rest = rows.subList(1, rows.size());
        long size = first.number(0);
        long highest = highestEnd(rest);
        if (first.width() == 1) {
            return size >= highest || size == rest.size() || rest.get(0).width() <= 2;
        }
        boolean otherShape = rest.size() > 2
                && rest.stream().allMatch(row -> row.width() == rest.get(0).width() && row.width() != first.width());
        long edges = first.number(1);
        return highest < 0
                || (size >= highest && otherShape)
                || (first.width() == 2
                        && ((size >= highest && edges >= size)
                                || (size > 2 && edges == rest.size() && edges > highest)));
    }

    /** Whether a first row that agrees with the rest could still be an edge like the others. */
    private static boolean couldBeEdge(List<Row> rows) {
        Row first = rows.get(0);
        List<Row> rest = rows.subList(1, rows.size());
        return rest.stream()
                        .allMatch(row ->
                                row.width() == first.width() && row.mark() == Row.Mark.NONE && row.number(0) >= 0)
                && !Edges.isEndMark(rows.get(rows.size() - 1))
                && (first.width() > 2
                        ? first.number(0) != first.number(1)
                        : first.number(1) < first.number(0) && highestEnd(rest) == first.number(0));
    }

    /** Whether a first row could be a size whose number of edges is slightly wrong. */
    static boolean resemblesSize(List<Row> rows) {
        Row first = rows.get(0);
        List<Row> rest = rows.subList(1, rows.size());
        return rest.size() > 2
                && first.isNumbers()
                && first.number(0) >= highestEnd(rest)
                && Math.abs(first.number(1) - rest.size()) == 1;
    }

    private boolean isAtEnd() {
        return at == rows.size() || (at == rows.size() - 1 && Edges.isEndMark(rows.get(at)));
    }

    /** Checks that the rows are whole graphs, and builds the one with an index. */
    private List<LoadedGraph> graph(int index) {
        Row sizeRow = rows.get(at);
        long announced = at == 0 ? UNKNOWN : rows.get(0).number(0);
        List<Supplier<List<LoadedGraph>>> graphs = new ArrayList<>();
        do {
            graphs.add(next(announced == UNKNOWN && !graphs.isEmpty()));
        } while (!isAtEnd() && graphs.size() != announced);
        if (announced != UNKNOWN && (graphs.size() != announced || !isAtEnd())) {
            throw rows.get(Math.min(at, rows.size() - 1)).complaint("graph.cases.count", announced);
        }
        return graphs.get(Math.min(index, graphs.size()) - 1).get().stream()
                .map(graph -> graph.oneOf(graphs.size()).noting(sizeRow.note("graph.note.counts")))
                .toList();
    }

    /** Passes over one graph, and returns what builds it. */
    private Supplier<List<LoadedGraph>> next(boolean unannounced) {
        Row first = rows.get(at);
        Row second = rows.get(Math.min(at + 1, rows.size() - 1));
        List<String> numbers = twoLines ? List.of(first.cell(0), second.cell(0)) : first.cells();
        Row size = first.with(numbers);
        boolean fits = size.isNumbers()
                && size.number(0) > 0
                && size.width() <= 4
                && at + 1 < rows.size()
                && (!twoLines || first.width() + second.width() == 2);
        // Without a count of the graphs, a further size must be one that no edge could be.
        if (!fits || (unannounced && first.width() > 1 && size.number(1) < size.number(0))) {
            throw first.complaint(
                    unannounced ? "graph.cases.extra" : "graph.cases.size",
                    InputText.excerpt(String.join(" ", first.cells())));
        }
        if (size.number(0) > Graph.MAX_VERTICES) {
            throw first.complaint("graph.limit.vertices", Graph.MAX_VERTICES);
        }
        at += twoLines ? 2 : 1;
        int vertices = (int) size.number(0);
        Supplier<List<LoadedGraph>> body =
                matrix(vertices).or(() -> lists(size, vertices)).orElseGet(() -> edges(size, vertices));
        List<String> ends = new ArrayList<>(size.from(2));
        boolean namesStart = !isAtEnd()
                && rows.get(at).width() == 1
                && ends.isEmpty()
                && (first.width() > 1
                        || at == rows.size() - 1
                        || (at == rows.size() - 2 && Edges.isEndMark(rows.get(at + 1))));
        Row endsRow = namesStart ? rows.get(at++) : first;
        ends.addAll(namesStart ? endsRow.cells() : List.of());
        return () ->
                body.get().stream().map(graph -> withEnds(graph, ends, endsRow)).toList();
    }

    private static LoadedGraph withEnds(LoadedGraph graph, List<String> ends, Row row) {
        if (!graph.graph().names().containsAll(ends)) {
            return graph.doubting(row.says("graph.doubt.ends", InputText.excerpt(String.join(" ", ends))));
        }
        return ends.isEmpty()
                ? graph
                : graph.withEnds(ends)
                        .noting(row.says(
                                ends.size() == 1 ? "graph.note.start" : "graph.note.start-end", ends.toArray()));
    }

    private Optional<Supplier<List<LoadedGraph>>> matrix(int size) {
        for (int height = size; height <= size + 1 && at + height <= rows.size(); height++) {
            Optional<Matrix> matrix = Matrix.of(rows.subList(at, at + height), 1)
                    .filter(found -> found.rows().size() == size && !found.couldBeEdges());
            if (matrix.isPresent()) {
                at += height;
                return Optional.of(matrix.get()::readings);
            }
        }
        return Optional.empty();
    }

    /** A row of neighbours for each vertex. Rows of one width are taken for edges, unless they prove to be lists. */
    private Optional<Supplier<List<LoadedGraph>>> lists(Row sizeRow, int size) {
        List<Row> given = rows.subList(at, Math.min(rows.size(), at + size));
        boolean marked = given.stream().anyMatch(row -> row.mark() == Row.Mark.COLON);
        boolean even = !marked
                && given.stream().allMatch(row -> row.width() == given.get(0).width());
        if (given.size() < size
                || size < 3
                || (!marked && given.stream().allMatch(row -> row.width() <= 2) && (even || sizeRow.width() > 1))) {
            return Optional.empty();
        }
        List<Candidate> fitting =
                Adjacency.read(new Table(List.of(), List.of(), given), Adjacency.Origin.SIZED).stream()
                        .filter(each -> each.reading().graph().size() == size)
                        .toList();
        boolean anyConfirmed = fitting.stream().anyMatch(Candidate::confirmed);
        List<LoadedGraph> readings = fitting.stream()
                .filter(each -> each.confirmed() || !(anyConfirmed || even))
                .map(Candidate::reading)
                .toList();
        at += readings.isEmpty() ? 0 : size;
        return readings.isEmpty() ? Optional.empty() : Optional.of(() -> readings);
    }

    private Supplier<List<LoadedGraph>> edges(Row sizeRow, int size) {
        List<String> named = namesRow(size);
        long announced = sizeRow.number(1);
        int from = at;
        while (!isAtEnd() && at - from != announced && rows.get(at).width() > 1) {
            at++;
        }
        List<Row> edges = rows.subList(from, at);
        if (announced == UNKNOWN ? edges.isEmpty() : edges.size() < announced) {
            throw sizeRow.complaint("graph.cases.edges", Math.max(1, announced), edges.size());
        }
        for (Row row : edges) {
            if (row.mark() == Row.Mark.COLON || row.width() != edges.get(0).width()) {
                throw row.complaint("graph.cases.shape");
            }
        }
        return () -> List.of(Edges.withFurtherColumns(
                        edges, named.isEmpty() ? verticesOf(edges, size, sizeRow) : named, announced != UNKNOWN)
                .as(Message.of("graph.form.counted")));
    }

    /** A line of the vertices' names, with or without spaces, as textbooks have it before the edges. */
    private List<String> namesRow(int size) {
        List<String> cells = at < rows.size() ? rows.get(at).cells() : List.of();
        List<String> names = cells.size() == 1
                ? cells.get(0).chars().mapToObj(Character::toString).toList()
                : cells;
        boolean fits = size > 2
                && names.size() == size
                && Set.copyOf(names).size() == size
                && names.stream().noneMatch(Matrix::isQuantity);
        at += fits ? 1 : 0;
        return fits ? names : List.of();
    }

    /** The vertices that a size stands for: from 1, from 0, from A, or just those that the edges name. */
    static List<String> verticesOf(List<Row> edges, int size, Row sizeRow) {
        Set<String> named = edges.stream()
                .flatMap(row -> row.cells().stream().limit(2))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (IntFunction<String> naming : NAMINGS) {
            List<String> vertices = IntStream.range(0, size).mapToObj(naming).toList();
            if (Set.copyOf(vertices).containsAll(named)
                    && (size <= 26 || vertices.get(0).matches(".*\\d"))) {
                return vertices;
            }
        }
        if (named.size() != size) {
            throw sizeRow.complaint("graph.cases.vertices", size, named.size());
        }
        return List.copyOf(named);
    }
}
