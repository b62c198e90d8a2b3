package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row of neighbours for each vertex. A row may begin with its vertex, go on with the number of neighbours, and end with 0 or -1. */
final class Adjacency {
    /** Where lists come from. That says which layouts are usual, and what lists mean in which no edge is listed back. */
    enum Origin {
        TEXT,
        /** Rows under a line that gives their number. */
        SIZED,
        /** A file that says that it holds lists. Like NetworkX's, it may list each two-way edge once. */
        FILE,
        /** A program's array of lists. */
        ARRAY,
        /** A program's dictionary. Its edges are one-way unless all are listed back. */
        DICTIONARY
    }

    private static final Pattern BETWEEN_NAMES = Pattern.compile("[,;|，、\\s]++");

    private Adjacency() {}

    /** The graphs of rows that each begin with their vertex. There are two if the rows do not say whether the edges are one-way. */
    static List<LoadedGraph> of(List<Row> rows, List<String> declared, Origin origin) {
        GraphBuilder builder = new GraphBuilder(Message.of("graph.form.adjacency"));
        declared.forEach(builder::vertex);
        for (Row row : rows) {
            row.read(() -> builder.vertex(row.cell(0)));
            for (String neighbour : neighbours(row)) {
                if (!declared.isEmpty() && !builder.has(neighbour)) {
                    throw row.complaint("graph.undeclared", InputText.excerpt(neighbour));
                }
                row.read(() -> builder.edge(row.cell(0), neighbour));
            }
            if (row.weighted()) {
                builder.weighted();
            }
        }
        LoadedGraph twoWay = builder.build(1);
        LoadedGraph oneWay = twoWay.withDirection(true);
        int listedBack =
                twoWay.graph().links().size() - twoWay.graph().linksOnce().size();
        if (listedBack == twoWay.graph().edges().size() || rows.stream().anyMatch(row -> row.mark() == Row.Mark.DASH)) {
            return List.of(twoWay);
        }
        if (listedBack > 0
                || origin == Origin.DICTIONARY
                || rows.stream().anyMatch(row -> row.mark() == Row.Mark.ARROW)) {
            return List.of(oneWay);
        }
        return origin == Origin.FILE ? List.of(twoWay) : List.of(twoWay, oneWay);
    }

    static List<Candidate> read(Table table, Origin origin) {
        Optional<List<Row>> inCells = inSecondCells(table.rows());
        if (inCells.isPresent()) {
            return Candidate.all(of(inCells.get(), List.of(), origin), true);
        }
        List<Row> rows = origin == Origin.TEXT ? Edges.withoutEndMark(table.rows()) : table.rows();
        boolean colons = rows.stream().anyMatch(row -> row.mark() == Row.Mark.COLON);
        for (Row row : rows) {
            if (colons || origin == Origin.FILE) {
                row.check();
            }
            if (colons && row.mark() == Row.Mark.NONE && row.width() > 1) {
                throw row.complaint("graph.cases.shape");
            }
        }
        boolean pairs = rows.stream()
                .allMatch(row ->
                        row.width() == 2 || (row.width() == 1 && rows.get(0).mark() != Row.Mark.NONE));
        if (rows.stream().anyMatch(row -> row.fault().isPresent()) || (pairs && !colons && origin == Origin.TEXT)) {
            return List.of();
        }
        List<Candidate> candidates = new ArrayList<>();
        for (List<Row> trimmed :
                Stream.of(rows, withoutClosingMarks(rows)).distinct().toList()) {
            if (origin != Origin.ARRAY) {
                candidates.addAll(headed(trimmed, origin, colons));
                withoutDegrees(trimmed, 1).ifPresent(lists -> candidates.addAll(headed(lists, origin, colons)));
            }
            if (rows.stream().allMatch(row -> row.mark() == Row.Mark.NONE)) {
                candidates.addAll(byPlace(trimmed, origin, origin == Origin.ARRAY || origin == Origin.SIZED));
                withoutDegrees(trimmed, 0).ifPresent(lists -> candidates.addAll(byPlace(lists, origin, true)));
            }
        }
        return candidates;
    }

    /** The rows without a last 0 or -1, if that number has no row of its own. */
    private static List<Row> withoutClosingMarks(List<Row> rows) {
        Set<String> marks = new HashSet<>(List.of("0", "-1"));
        rows.stream()
                .filter(row -> row.width() > 1 || row.mark() != Row.Mark.NONE)
                .forEach(row -> marks.remove(row.cell(0)));
        return rows.stream()
                .map(row -> {
                    int width = row.width();
                    while (width > 0 && marks.contains(row.cell(width - 1))) {
                        width--;
                    }
                    return row.with(row.cells().subList(0, width));
                })
                .toList();
    }

    /** The rows without one column, if that counts the cells after it in every row. */
    private static Optional<List<Row>> withoutDegrees(List<Row> rows, int column) {
        return rows.size() < 3
                        || rows.stream()
                                .anyMatch(
                                        row -> row.number(column) < 0 || row.number(column) != row.width() - column - 1)
                ? Optional.empty()
                : Optional.of(rows.stream()
                        .map(row -> row.with(
                                Stream.concat(row.cells().stream().limit(column), row.from(column + 1).stream())
                                        .toList()))
                        .toList());
    }

    static boolean hasRowPerVertex(List<Row> rows) {
        return rows.stream().map(row -> row.cell(0)).distinct().count() == rows.size();
    }

    /** Rows that begin with their vertex. Where no colon and no extension says so, their own shape has to. */
    private static List<Candidate> headed(List<Row> rows, Origin origin, boolean colons) {
        Set<String> heads = rows.stream().map(row -> row.cell(0)).collect(Collectors.toSet());
        Set<String> names =
                rows.stream().flatMap(row -> neighbours(row).stream()).collect(Collectors.toSet());
        boolean told = colons || origin == Origin.FILE || rows.get(0).mark() != Row.Mark.NONE;
        boolean isProse =
                Collections.disjoint(heads, names) && names.stream().anyMatch(Table::isWord) && origin != Origin.FILE;
        long rowless = names.stream().filter(name -> !heads.contains(name)).count();
        boolean shapedSo = hasRowPerVertex(rows)
                && 3 * rowless < names.size()
                && rows.stream()
                        .allMatch(row -> Set.copyOf(neighbours(row)).size()
                                == neighbours(row).size());
        if (heads.contains("") || isProse || !(told || shapedSo)) {
            return List.of();
        }
        // A leaf needs no row. But a number that stands apart from the vertices is more likely a weight or a mark.
        long highest = heads.size() + rowless;
        Predicate<String> isStrange = name -> !heads.contains(name)
                && (!told
                        || (Matrix.isQuantity(name)
                                && origin != Origin.FILE
                                && !(heads.stream().allMatch(GraphBuilder::isWhole)
                                        && GraphBuilder.isWhole(name)
                                        && Long.parseLong(name) >= 1
                                        && Long.parseLong(name) <= highest)));
        Optional<Message> doubt = rows.stream()
                .flatMap(row -> neighbours(row).stream()
                        .flatMap(name -> isStrange.test(name)
                                ? Stream.of(row.says("graph.doubt.rowless", InputText.excerpt(name)))
                                : !told && name.equals(row.cell(0))
                                        ? Stream.of(row.says("graph.doubt.loop", InputText.excerpt(name)))
                                        : Stream.empty()))
                .findFirst();
        List<LoadedGraph> readings = of(rows, List.of(), origin);
        return Candidate.all(
                readings.stream()
                        .map(reading -> doubt.map(reading::doubting).orElse(reading))
                        .toList(),
                doubt.isEmpty() && isSymmetric(rows));
    }

    /**
     * Lists that belong to the vertices from 0, or from 1; or from 1 after an empty list, as arrays are padded in contests.
     *
     * @param mayBeOneWay whether lists are offered that do not name each other back
     */
    private static List<Candidate> byPlace(List<Row> lists, Origin origin, boolean mayBeOneWay) {
        List<Candidate> candidates = new ArrayList<>();
        boolean padded = origin == Origin.ARRAY && lists.get(0).width() == 0;
        // Each pair of a ring's lists could as well be an edge.
        boolean ring = lists.stream().allMatch(row -> row.width() == 2)
                && lists.stream().map(row -> Set.copyOf(row.cells())).distinct().count() == lists.size();
        for (int first = 0; first <= (padded ? 2 : 1); first++) {
            Message form = Message.of(first == 0 ? "graph.form.from-zero" : "graph.form.from-one");
            numbered(first == 2 ? lists.subList(1, lists.size()) : lists, Math.min(first, 1))
                    .filter(rows -> mayBeOneWay || isSymmetric(rows))
                    .ifPresent(rows -> candidates.addAll(Candidate.all(
                            of(rows, List.of(), origin).stream()
                                    .map(reading -> reading.as(form))
                                    .toList(),
                            isSymmetric(rows) && !ring)));
        }
        return candidates;
    }

    /** The lists under the numbers {@code first}, {@code first + 1} and so on, if every neighbour is one of the other numbers. */
    private static Optional<List<Row>> numbered(List<Row> lists, int first) {
        List<Row> rows = new ArrayList<>();
        for (Row list : lists) {
            long own = (long) first + rows.size();
            if (IntStream.range(0, list.width())
                            .mapToLong(list::number)
                            .anyMatch(other -> other < first || other >= first + lists.size() || other == own)
                    || Set.copyOf(list.cells()).size() < list.width()) {
                return Optional.empty();
            }
            rows.add(list.with(Stream.concat(Stream.of(Long.toString(own)), list.cells().stream())
                    .toList()));
        }
        return Optional.of(rows).filter(any -> !rows.isEmpty());
    }

    /** Whether there are edges, and each is listed at both ends. No list of edges does that by chance. */
    static boolean isSymmetric(List<Row> rows) {
        Set<List<String>> listed = new HashSet<>();
        rows.forEach(row -> neighbours(row).forEach(neighbour -> listed.add(List.of(row.cell(0), neighbour))));
        return !listed.isEmpty()
                && listed.stream().allMatch(pair -> listed.contains(List.of(pair.get(1), pair.get(0))));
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
                                        BETWEEN_NAMES.splitAsStream(row.cell(1)).filter(name -> !name.isEmpty()))
                                .toList()))
                .toList();
        boolean fits = heads.size() == rows.size()
                && lists.stream().anyMatch(row -> row.width() > 2 && heads.containsAll(row.cells()));
        return Optional.of(lists).filter(any -> fits);
    }
}
