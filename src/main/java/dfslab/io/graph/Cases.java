package dfslab.io.graph;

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
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Input in the style of contests: each graph begins with its size, and the number of graphs may come first. The sizes are
 * held against the rows, so one that is wrong is refused and never becomes an edge.
 */
final class Cases {
    /** How a graph's size is written. */
    private enum Header {
        N_M,
        N_THEN_M,
        N_ONLY
    }

    private final List<Row> rows;
    private final Header header;
    private int at;

    private Cases(List<Row> rows, Header header, int at) {
        this.rows = rows;
        this.header = header;
        this.at = at;
    }

    /**
     * Every way to read the rows as sized graphs; none if the first row could as well be an edge.
     *
     * @throws BadInput if the first row must be a size, and the rest does not agree with it
     */
    static List<LoadedGraph> read(List<Row> rows, int index) {
        if (rows.size() < 2 || !rows.get(0).isNumbers() || rows.get(0).width() > 4) {
            return List.of();
        }
        List<LoadedGraph> readings = new ArrayList<>();
        BadInput furthest = null;
        int reached = -1;
        for (int skipped = 0; skipped <= (rows.get(0).width() == 1 ? 1 : 0); skipped++) {
            for (Header header : Header.values()) {
                Cases cases = new Cases(rows, header, skipped);
                try {
                    readings.addAll(cases.all(skipped == 1 ? rows.get(0).number(0) : -1, index));
                } catch (BadInput e) {
                    furthest = cases.at > reached ? e : furthest;
                    reached = Math.max(reached, cases.at);
                }
            }
        }
        if (readings.isEmpty() && furthest != null && mustBeSize(rows)) {
            throw furthest;
        }
        return readings;
    }

    private static boolean mustBeSize(List<Row> rows) {
        Row first = rows.get(0);
        List<Row> rest = rows.subList(1, rows.size());
        long size = first.number(0);
        long highest = highestEnd(rest);
        if (first.width() != 2) {
            return first.width() == 1
                    && (size >= highest || size == rest.size() || rest.get(0).width() <= 2);
        }
        long edges = first.number(1);
        boolean otherShape =
                rest.stream().allMatch(row -> row.width() == rest.get(0).width() && row.width() > 2) && rest.size() > 2;
        // As an edge, "n m" would be a loop, or lead to a vertex that has no other edge.
        return highest < 0
                || (size >= highest && (edges >= size || otherShape))
                || (size > 2 && edges == rest.size() && edges > highest);
    }

    private static long highestEnd(List<Row> rows) {
        return rows.stream()
                .flatMapToLong(row -> LongStream.of(row.number(0), row.number(1)))
                .max()
                .orElse(-1);
    }

    /** Whether a first row that agrees with the rest could still be an edge like the others. */
    static boolean couldBeEdge(List<Row> rows) {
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

    /** Whether a first row that is read as an edge has something of a size about it. */
    static boolean resemblesSize(List<Row> rows) {
        Row first = rows.get(0);
        return rows.size() > 2
                && first.isNumbers()
                && (first.number(0) >= highestEnd(rows.subList(1, rows.size())) || first.number(1) == rows.size() - 1);
    }

    /** @param announced the number of graphs, or -1 */
    private List<LoadedGraph> all(long announced, int index) {
        List<Supplier<List<LoadedGraph>>> graphs = new ArrayList<>();
        do {
            graphs.add(next(announced < 0 && !graphs.isEmpty()));
        } while (at < rows.size()
                && !(at == rows.size() - 1 && Edges.isEndMark(rows.get(at)))
                && graphs.size() != announced);
        boolean ended = at == rows.size() || (at == rows.size() - 1 && Edges.isEndMark(rows.get(at)));
        if (announced >= 0 && (graphs.size() != announced || !ended)) {
            throw rows.get(Math.min(at, rows.size() - 1)).complaint("graph.cases.count", announced);
        }
        return graphs.get(Math.min(index, graphs.size()) - 1).get().stream()
                .map(graph -> graph.oneOf(graphs.size())
                        .noting(rows.get(announced < 0 ? 0 : 1).note("graph.note.counts")))
                .toList();
    }

    /** Checks one graph, and gives what builds it. */
    private Supplier<List<LoadedGraph>> next(boolean unannounced) {
        Row first = rows.get(at);
        Row second = rows.get(Math.min(at + 1, rows.size() - 1));
        boolean fits = first.isNumbers()
                && (header == Header.N_M ? first.width() >= 2 && first.width() <= 4 : first.width() == 1)
                && (header != Header.N_THEN_M || (second.isNumbers() && second.width() == 1 && at + 1 < rows.size()));
        long edges = header == Header.N_M ? first.number(1) : header == Header.N_THEN_M ? second.number(0) : -1;
        // Without a count of the graphs, a further size must be one that no edge could be.
        if (!fits
                || first.number(0) < 1
                || (unannounced && header == Header.N_M && (edges < first.number(0) || at == rows.size() - 1))) {
            throw first.complaint(
                    unannounced ? "graph.cases.extra" : "graph.cases.size",
                    InputText.excerpt(String.join(" ", first.cells())));
        }
        if (first.number(0) > Graph.MAX_VERTICES) {
            throw first.complaint("graph.limit.vertices", Graph.MAX_VERTICES);
        }
        int size = (int) first.number(0);
        at += header == Header.N_THEN_M ? 2 : 1;
        return matrix(size).or(() -> lists(size)).orElseGet(() -> edges(first, size, edges));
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

    /** A row of neighbours for each vertex, which may begin with that vertex or with their number. */
    private Optional<Supplier<List<LoadedGraph>>> lists(int size) {
        if (at + size > rows.size() || size < 3) {
            return Optional.empty();
        }
        List<Row> given = rows.subList(at, at + size);
        List<Row> counted = given.stream()
                .filter(row -> row.number(0) == row.width() - 1)
                .map(row -> row.with(row.from(1)))
                .toList();
        boolean headed = given.stream().map(row -> row.cell(0)).distinct().count() == size;
        Optional<List<Row>> lists = Stream.concat(
                        Stream.of(given)
                                .filter(same -> headed
                                        && (given.stream().allMatch(row -> row.mark() == Row.Mark.COLON)
                                                || Adjacency.isSymmetric(given))),
                        Stream.of(given, counted)
                                .filter(each -> each.size() == size
                                        && (header == Header.N_ONLY
                                                && each.stream()
                                                        .anyMatch(row -> row.width() != 2 || !each.equals(given))))
                                .flatMap(each ->
                                        Stream.of(0, 1).flatMap(first -> Adjacency.byPlace(each, first).stream()))
                                .filter(Adjacency::isSymmetric))
                .findFirst();
        at += lists.isPresent() ? size : 0;
        return lists.map(found -> () -> List.of(Adjacency.read(found, List.of())));
    }

    /** @param announced the number of edges, or -1 for all the rows that are left */
    private Supplier<List<LoadedGraph>> edges(Row sizeRow, int size, long announced) {
        List<String> named = namesRow(size);
        int from = at;
        while (at < rows.size()
                && at - from != announced
                && rows.get(at).width() > 1
                && !(at == rows.size() - 1 && Edges.isEndMark(rows.get(at)))) {
            at++;
        }
        List<Row> edges = rows.subList(from, at);
        boolean surplus = at < rows.size()
                && rows.get(at).width() > 1
                && rows.get(at).number(1) < rows.get(at).number(0)
                && !Edges.isEndMark(rows.get(at));
        if (announced >= 0
                ? edges.size() < announced
                        || (surplus
                                && from <= 2
                                && header == Header.N_M
                                && rows.get(0).width() > 1)
                : edges.isEmpty()) {
            throw sizeRow.complaint(
                    "graph.cases.edges",
                    Math.max(1, announced),
                    rows.stream().skip(from).takeWhile(row -> row.width() > 1).count());
        }
        if (edges.stream()
                .anyMatch(row -> row.mark() == Row.Mark.COLON
                        || row.width() != edges.get(0).width())) {
            throw edges.stream()
                    .filter(row -> row.mark() == Row.Mark.COLON
                            || row.width() != edges.get(0).width())
                    .findFirst()
                    .orElseThrow()
                    .complaint("graph.cases.shape");
        }
        List<String> vertices = named.isEmpty() ? verticesOf(edges, size, sizeRow) : named;
        Optional<String> start = start(vertices);
        return () -> {
            LoadedGraph graph = Edges.read(edges, vertices).as(Message.of("graph.form.counted"));
            return List.of(start.map(graph::startingAt).orElse(graph));
        };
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

    private Optional<String> start(List<String> vertices) {
        boolean last = at >= rows.size() - 1 || (at == rows.size() - 2 && Edges.isEndMark(rows.get(at + 1)));
        if (at < rows.size()
                && rows.get(at).width() == 1
                && (last || header == Header.N_M)
                && vertices.contains(rows.get(at).cell(0))) {
            return Optional.of(rows.get(at++).cell(0));
        }
        return Optional.empty();
    }

    /** The vertices that a size stands for: from 0, from 1, from A, or just those that the edges name. */
    static List<String> verticesOf(List<Row> edges, int size, Row sizeRow) {
        Set<String> named = edges.stream()
                .flatMap(row -> row.cells().stream().limit(2))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<IntFunction<String>> schemes = List.of(
                at -> Integer.toString(at + 1),
                Integer::toString,
                at -> Character.toString('A' + at),
                at -> Character.toString('a' + at),
                at -> "v" + (at + 1),
                at -> "v" + at,
                at -> "V" + (at + 1),
                at -> "V" + at);
        for (IntFunction<String> scheme : schemes) {
            List<String> vertices = IntStream.range(0, size).mapToObj(scheme).toList();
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
