package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One edge a row. */
final class Edges {
    private static final Pattern DIRECTION_COLUMN =
            Pattern.compile("(?i)type|(?:is[ _]?)?directed|direction|one[ _-]?way|方向|类型");
    private static final Pattern ONE_WAY = Pattern.compile("(?i)directed|true|yes|one[ _-]?way|有向|单向");
    private static final Pattern TWO_WAY = Pattern.compile("(?i)undirected|mutual|false|no|both|two[ _-]?way|无向|双向");
    /** In sentences nearly every word is new, while in a graph most vertices have several edges. */
    private static final double MOST_WORDS_PER_EDGE = 1.6;

    private Edges() {}

    /** The edges between each row's first two cells. A row of one cell declares a vertex. */
    static LoadedGraph of(List<Row> rows, List<String> declared) {
        GraphBuilder builder = new GraphBuilder(Message.of("graph.form.edges"));
        declared.forEach(builder::vertex);
        for (Row row : rows) {
            row.check();
            List<String> ends = row.cells().subList(0, Math.min(2, row.width()));
            if (ends.contains("")) {
                throw row.complaint("graph.edge.ends");
            }
            for (String end : ends) {
                if (!declared.isEmpty() && !builder.has(end)) {
                    throw row.complaint("graph.undeclared", InputText.excerpt(end));
                }
                row.read(() -> builder.vertex(end));
            }
            if (ends.size() == 2) {
                row.read(() -> builder.link(row.cell(0), row.cell(1), row.mark() == Row.Mark.ARROW));
            }
            if (row.weighted()) {
                builder.weighted();
            }
        }
        if (rows.stream().allMatch(row -> row.mark() == Row.Mark.NONE || row.mark() == Row.Mark.PAIR)) {
            builder.assumeTwoWay();
        }
        return builder.build(1);
    }

    /**
     * The same for rows that may have more cells. The reading is a guess unless those are plainly weights.
     *
     * @param areEdges whether the rows are known to be edges, so that a third number cannot be a further neighbour
     */
    static LoadedGraph withFurtherColumns(List<Row> rows, List<String> declared, boolean areEdges) {
        LoadedGraph reading = of(rows, declared);
        Set<String> extras = extras(rows);
        // Contests also use a third number to say which edges are one-way, or missing.
        boolean flags = extras.size() > 1 && Set.of("0", "1", "2").containsAll(extras);
        boolean weights = extras.stream().allMatch(Matrix::isQuantity)
                && rows.stream().allMatch(row -> row.width() <= 3)
                && !flags
                && (areEdges || !Set.copyOf(reading.graph().names()).containsAll(extras));
        return rows.stream()
                .filter(row -> row.width() > 2)
                .findFirst()
                .map(row -> weights
                        ? reading.noting(Message.of("graph.note.weights"))
                        : reading.doubting(row.says("graph.doubt.column", InputText.excerpt(row.cell(2)))))
                .orElse(reading);
    }

    private static Set<String> extras(List<Row> rows) {
        return rows.stream()
                .flatMap(row -> row.from(2).stream())
                .filter(cell -> !cell.isEmpty())
                .collect(Collectors.toSet());
    }

    /** @param told whether the user or the file's extension says that the rows are edges */
    static List<Candidate> read(Table table, boolean told) {
        List<Row> rows = withoutEndMark(table.rows()).stream()
                .filter(row -> !row.cells().equals(table.header()))
                .toList();
        if (rows.isEmpty()
                || rows.stream().anyMatch(row -> row.mark() == Row.Mark.COLON)
                || (!told && Adjacency.inSecondCells(rows).isPresent())) {
            return List.of();
        }
        rows.forEach(Row::check);
        if (table.endColumns().size() == 2) {
            LoadedGraph reading = underHeader(table, rows);
            return told || table.column(Table.TARGET) >= 0 || table.header().size() == 2 || isGraphLike(reading, rows)
                    ? List.of(new Candidate(reading, true))
                    : List.of();
        }
        List<LoadedGraph> readings = new ArrayList<>(dashed(rows, told));
        if (readings.isEmpty() || rows.stream().allMatch(row -> row.width() == 2 && Table.isDashed(row.cell(1)))) {
            readings.addAll(inColumns(rows, told));
        }
        if (table.header().isEmpty() && !told && !readings.isEmpty() && hasUnknownHeader(rows)) {
            inColumns(rows.subList(1, rows.size()), false)
                    .forEach(below -> readings.add(below.as(Message.of("graph.form.under-header"))
                            .doubting(rows.get(0).says("graph.doubt.title"))));
        }
        return Candidate.all(readings, false);
    }

    private static LoadedGraph underHeader(Table table, List<Row> rows) {
        // R writes a first column of row numbers, which has no name in the header.
        int shift = rows.stream().allMatch(row -> row.width() == table.header().size() + 1) && countsRows(rows) ? 1 : 0;
        List<Integer> ends = table.endColumns();
        int direction = table.column(DIRECTION_COLUMN);
        Predicate<Row> isOneWay =
                row -> ONE_WAY.matcher(row.cell(direction + shift)).matches();
        boolean tellsDirection = direction >= 0
                && rows.stream()
                        .allMatch(isOneWay.or(row ->
                                TWO_WAY.matcher(row.cell(direction + shift)).matches()));
        LoadedGraph reading = of(
                rows.stream()
                        .map(row -> new Row(
                                row.line(),
                                List.of(row.cell(ends.get(0) + shift), row.cell(ends.get(1) + shift)),
                                !tellsDirection ? Row.Mark.PAIR : isOneWay.test(row) ? Row.Mark.ARROW : Row.Mark.DASH))
                        .map(Edges::requireTwoEnds)
                        .toList(),
                List.of());
        if (direction >= 0 && !tellsDirection && !table.header().get(direction).matches("(?i)type|类型")) {
            return reading.doubting(rows.get(0)
                    .says("graph.doubt.column", InputText.excerpt(table.header().get(direction))));
        }
        return rows.stream()
                .filter(row -> row.width() > table.header().size() + shift)
                .findFirst()
                .map(row ->
                        reading.doubting(row.says("graph.doubt.column", InputText.excerpt(row.cell(row.width() - 1)))))
                .orElse(
                        table.header().size() + shift > (tellsDirection ? 3 : 2)
                                ? reading.noting(Message.of("graph.note.columns"))
                                : reading);
    }

    private static Row requireTwoEnds(Row row) {
        if (row.width() < 2) {
            throw row.complaint("graph.edge.ends");
        }
        return row;
    }

    private static boolean countsRows(List<Row> rows) {
        long first = rows.get(0).number(0);
        return (first == 0 || first == 1)
                && IntStream.range(0, rows.size()).allMatch(at -> rows.get(at).number(0) == first + at);
    }

    /** A first row of words that no other row mentions is an edge of its own, or a header in words that are not known here. */
    private static boolean hasUnknownHeader(List<Row> rows) {
        return rows.size() > 3
                && rows.get(0).mark() == Row.Mark.NONE
                && Table.standsApart(rows, 0)
                && rows.get(0).cells().stream().allMatch(Table::isWord);
    }

    /** Reads {@code a-b} as an edge and {@code a-b-c} as a path. Two such cells on every row may also be two names with hyphens. */
    private static List<LoadedGraph> dashed(List<Row> rows, boolean told) {
        boolean pairs =
                rows.size() > 1 && rows.stream().allMatch(row -> row.width() == 2 && Table.isDashed(row.cell(1)));
        List<Row> split = Table.withDashesSplit(rows);
        return split.equals(rows) || (pairs && (told || split.stream().anyMatch(row -> Table.isWord(row.cell(0)))))
                ? List.of()
                : List.of(of(split, List.of()));
    }

    private static List<LoadedGraph> inColumns(List<Row> rows, boolean told) {
        boolean marked = rows.stream().anyMatch(row -> row.mark() != Row.Mark.NONE);
        int widest = rows.stream().mapToInt(Row::width).max().orElse(0);
        if (!marked && rows.stream().anyMatch(row -> row.width() == 1)) {
            if (told || (widest == 2 && !Adjacency.hasRowPerVertex(rows))) {
                rows.forEach(Edges::requireTwoEnds);
            }
            return List.of();
        }
        LoadedGraph first = withFurtherColumns(rows, List.of(), told);
        if (told) {
            return List.of(first);
        }
        List<LoadedGraph> readings = new ArrayList<>();
        boolean even = rows.stream().allMatch(row -> row.width() == widest);
        boolean numberThenName = widest > 2
                && rows.stream().allMatch(row -> Matrix.isQuantity(row.cell(0)) && !Matrix.isQuantity(row.cell(1)));
        if ((marked || isGraphLike(first, rows))
                && !numberThenName
                && (first.doubt().isEmpty() || (widest == 3 && even))) {
            readings.add(withDoubts(first, rows));
        }
        afterFirstColumn(rows)
                .map(second -> numberThenName
                        ? second
                        : second.doubting(rows.get(0)
                                .says(
                                        "graph.doubt.column",
                                        InputText.excerpt(rows.get(0).cell(0)))))
                .ifPresent(readings::add);
        return readings;
    }

    /** Sentences and measurements also come in rows of two or three. */
    private static boolean isGraphLike(LoadedGraph reading, List<Row> rows) {
        List<String> names = reading.graph().names();
        return names.stream().noneMatch(name -> Matrix.isQuantity(name) && !GraphBuilder.isWhole(name))
                && (names.stream().noneMatch(Table::isWord) || names.size() <= MOST_WORDS_PER_EDGE * rows.size());
    }

    private static LoadedGraph withDoubts(LoadedGraph reading, List<Row> rows) {
        List<Row> loops = rows.stream()
                .filter(row -> row.mark() == Row.Mark.NONE && row.cell(0).equals(row.cell(1)))
                .toList();
        if (4 * loops.size() > rows.size()) {
            return reading.doubting(loops.get(0)
                    .says("graph.doubt.loop", InputText.excerpt(loops.get(0).cell(0))));
        }
        return Sized.resemblesSize(rows) ? reading.doubting(rows.get(0).says("graph.doubt.size")) : reading;
    }

    /** The edges between the second and third cells, as in {@code (weight, u, v)}, if those two share names that the first mostly lacks. */
    static Optional<LoadedGraph> afterFirstColumn(List<Row> rows) {
        if (rows.size() < 3
                || rows.stream()
                        .anyMatch(row -> row.width() != 3
                                || row.cell(1).isEmpty()
                                || row.cell(1).equals(row.cell(2))
                                || row.mark() == Row.Mark.ARROW
                                || row.mark() == Row.Mark.DASH)) {
            return Optional.empty();
        }
        Set<String> seconds = rows.stream().map(row -> row.cell(1)).collect(Collectors.toSet());
        Set<String> thirds = extras(rows);
        boolean fits = 2 * seconds.stream().filter(thirds::contains).count() >= seconds.size()
                && 2
                                * rows.stream()
                                        .filter(row -> seconds.contains(row.cell(0)) || thirds.contains(row.cell(0)))
                                        .count()
                        < rows.size();
        return fits
                ? Optional.of(of(rows.stream().map(row -> row.with(row.from(1))).toList(), List.of())
                        .as(Message.of("graph.form.after-first"))
                        .noting(Message.of("graph.note.columns")))
                : Optional.empty();
    }

    /** Contests end their lists with {@code 0 0}, {@code 0} or {@code -1}. */
    static boolean isEndMark(Row row) {
        return row.mark() == Row.Mark.NONE
                && row.cells().stream().allMatch(cell -> cell.equals("0") || cell.equals("-1"));
    }

    /** A last row is no end mark if its number is a vertex. */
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
