package dfslab.io.graph;

import static java.util.Objects.requireNonNull;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A square matrix of 0 and 1 or of weights, perhaps with labels above it and beside it, or with no spaces. */
record Matrix(List<Row> rows, List<String> names) {
    private static final int SMALLEST = 3;
    private static final Pattern QUANTITY =
            Pattern.compile("[-+]?+(?:\\d++(?:[.,]\\d*+)?+|\\.\\d++)(?:[eE][-+]?\\d++)?+");
    private static final Pattern NO_EDGE = Pattern.compile(
            "(?i)|[-+]?(?:∞|(?:\\w++\\.)?inf(?:inity)?|oo)|0x[37]f\\w++|int_max|\\w++\\.max_value|sys\\.maxsize|false|none|null|nan|-|x");
    /** What programs write for "no edge" where they mean infinity. It could also be a weight. */
    private static final Pattern STAND_IN =
            Pattern.compile("-1(?:\\.0*)?|9{2,}+(?:\\.0*)?|10{3,}+|1e\\+?\\d++|32767|65535|1061109567|2147483647");

    static boolean isQuantity(String cell) {
        return QUANTITY.matcher(cell).matches();
    }

    /**
     * The matrix that the rows are, if they are one.
     *
     * @param first the number of the first vertex, where there are no labels
     */
    static Optional<Matrix> of(List<Row> rows, int first) {
        return of(rows, List.of(), first)
                .or(() -> rows.size() > SMALLEST
                        ? of(rows.subList(1, rows.size()), rows.get(0).cells(), first)
                        : Optional.empty());
    }

    /** The matrix that the rows are, under any titles. */
    static List<Candidate> under(List<Row> rows) {
        for (int titles = Table.possibleTitles(rows), skipped = 0; skipped <= titles; skipped++) {
            Table table = new Table(rows.subList(0, skipped), List.of(), rows.subList(skipped, rows.size()));
            Optional<Matrix> matrix = of(table.rows(), 1);
            if (matrix.isPresent()) {
                return Candidate.changing(matrix.get().candidates(), table::withTitles);
            }
        }
        return List.of();
    }

    List<Candidate> candidates() {
        return Candidate.all(readings(), !couldBeEdges());
    }

    private static Optional<Matrix> of(List<Row> given, List<String> above, int first) {
        int size = given.size();
        if (size < SMALLEST
                || given.stream().anyMatch(row -> row.mark() != Row.Mark.NONE && row.mark() != Row.Mark.COLON)) {
            return Optional.empty();
        }
        List<Row> rows = given.stream().map(row -> spaced(row, size)).toList();
        List<String> columns = above.subList(Math.max(0, above.size() - size), above.size());
        List<String> heads = rows.stream().map(row -> row.cell(0)).toList();
        // With labels both ways, a spreadsheet's empty cells at the end of a row can be told from missing ones.
        // A number in the corner may be a vertex, and the first row its neighbours, so then the matrix must prove
        // itself.
        boolean framed = heads.equals(columns) && (above.size() == size || !isQuantity(above.get(0)));
        boolean labelled = areLabels(heads)
                && (framed
                        ? rows.stream().allMatch(row -> row.width() <= size + 1)
                        : (above.isEmpty() || heads.equals(columns))
                                && rows.stream().allMatch(row -> row.width() == size + 1));
        boolean fits = above.isEmpty() || (above.size() <= size + 1 && columns.size() == size && areLabels(columns));
        if (!fits || !(labelled || rows.stream().allMatch(row -> row.width() == size && row.mark() == Row.Mark.NONE))) {
            return Optional.empty();
        }
        Matrix matrix = new Matrix(
                labelled ? rows.stream().map(row -> row.with(row.from(1))).toList() : rows,
                labelled
                        ? heads
                        : above.isEmpty()
                                ? IntStream.range(first, first + size)
                                        .mapToObj(Integer::toString)
                                        .toList()
                                : columns);
        boolean entries = matrix.cells()
                .allMatch(cell -> isQuantity(cell)
                        || cell.equalsIgnoreCase("true")
                        || NO_EDGE.matcher(cell).matches());
        return entries && (framed || !matrix.isWeighted() || matrix.hasEmptyDiagonal())
                ? Optional.of(matrix)
                : Optional.empty();
    }

    private static Row spaced(Row row, int size) {
        String last = row.cell(Math.max(0, row.width() - 1));
        return row.width() <= 2 && last.length() == size && last.matches("[01]+")
                ? row.with(Stream.concat(
                                row.cells().stream().limit(row.width() - 1L),
                                last.chars().mapToObj(Character::toString))
                        .toList())
                : row;
    }

    /** Different words, or numbers that count up. */
    private static boolean areLabels(List<String> cells) {
        boolean words = cells.stream().noneMatch(cell -> cell.isEmpty() || isQuantity(cell))
                && Set.copyOf(cells).size() == cells.size();
        return words
                || IntStream.rangeClosed(0, 1)
                        .anyMatch(first -> IntStream.range(0, cells.size())
                                .allMatch(at -> cells.get(at).equals(Integer.toString(first + at))));
    }

    private Stream<String> cells() {
        return rows.stream().flatMap(row -> row.cells().stream());
    }

    private static double valueOf(String cell) {
        return isQuantity(cell) ? Double.parseDouble(cell.replace(',', '.')) : cell.equalsIgnoreCase("true") ? 1 : 0;
    }

    private boolean isWeighted() {
        return cells().mapToDouble(Matrix::valueOf).anyMatch(value -> value != 0 && value != 1);
    }

    private boolean hasEmptyDiagonal() {
        return IntStream.range(0, rows.size())
                .mapToObj(at -> rows.get(at).cell(at))
                .allMatch(cell -> valueOf(cell) == 0 || STAND_IN.matcher(cell).matches());
    }

    /** Three rows of three different numbers could as well be edges with weights. */
    boolean couldBeEdges() {
        return rows.size() == SMALLEST
                && isWeighted()
                && !Adjacency.isSymmetric(lists("", 0))
                && rows.stream().allMatch(Row::isNumbers);
    }

    /** The graph; or two, where a value may or may not mean "no edge", or an empty first row and column may be mere padding. */
    List<LoadedGraph> readings() {
        double largest = cells().mapToDouble(Matrix::valueOf).max().orElse(0);
        String standIn = cells().filter(
                        cell -> STAND_IN.matcher(cell).matches() && (valueOf(cell) < 0 || valueOf(cell) == largest))
                .findFirst()
                .orElse("");
        List<LoadedGraph> readings = new ArrayList<>(graphs(
                standIn,
                0,
                standIn.isEmpty()
                        ? Message.of("graph.form.matrix")
                        : Message.of("graph.form.matrix-without", standIn)));
        if (!standIn.isEmpty() && !rows.get(0).cell(0).equals(standIn)) {
            readings.addAll(graphs("", 0, Message.of("graph.form.matrix")));
        }
        Graph whole = readings.get(0).graph();
        if (names.get(0).equals("0")
                && whole.degree(0) == 0
                && !whole.leads(0, 0)
                && !whole.edges().isEmpty()) {
            readings.addAll(graphs(standIn, 1, Message.of("graph.form.from-one")));
        }
        return readings;
    }

    /** Edges are one-way unless the matrix is symmetric. A triangular matrix can mean either. */
    private List<LoadedGraph> graphs(String noEdge, int skipped, Message form) {
        List<Row> lists = lists(noEdge, skipped);
        List<String> vertices = names.subList(skipped, names.size());
        Map<String, Integer> places =
                IntStream.range(0, names.size()).boxed().collect(Collectors.toMap(names::get, at -> at));
        ToIntFunction<String> placeOf = name -> requireNonNull(places.get(name));
        boolean triangular = lists.stream()
                        .flatMap(row -> row.from(1).stream()
                                .map(name ->
                                        Integer.compare(placeOf.applyAsInt(name), placeOf.applyAsInt(row.cell(0)))))
                        .filter(side -> side != 0)
                        .distinct()
                        .count()
                < 2;
        // A square map of cells looks like a lopsided matrix with loops.
        Optional<Message> doubt = lists.stream()
                .filter(row -> row.from(1).contains(row.cell(0)))
                .findFirst()
                .filter(row -> names.stream().allMatch(GraphBuilder::isWhole) && !Adjacency.isSymmetric(lists))
                .map(row -> row.says("graph.doubt.diagonal"));
        return Adjacency.of(lists, vertices, triangular ? Adjacency.Origin.TEXT : Adjacency.Origin.DICTIONARY).stream()
                .map(reading -> doubt.map(reading::doubting).orElse(reading).as(form))
                .toList();
    }

    private List<Row> lists(String noEdge, int skipped) {
        List<Row> lists = new ArrayList<>();
        for (int vertex = skipped; vertex < rows.size(); vertex++) {
            Row row = rows.get(vertex);
            int[] others = IntStream.range(skipped, row.width())
                    .filter(at -> valueOf(row.cell(at)) != 0 && !row.cell(at).equals(noEdge))
                    .toArray();
            lists.add(new Row(
                            row.line(),
                            IntStream.concat(IntStream.of(vertex), Arrays.stream(others))
                                    .mapToObj(names::get)
                                    .toList(),
                            Row.Mark.COLON)
                    .withWeights(Arrays.stream(others).anyMatch(at -> valueOf(row.cell(at)) != 1)));
        }
        return lists;
    }
}
