package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of an edge list or an adjacency list, without what stands above them.
 *
 * @param titles the lines above the header and the data
 * @param header the names of the columns, if the file gives them
 */
record Table(List<Row> titles, List<String> header, List<Row> rows) {
    static final int MAX_TITLES = 10;
    static final Pattern SOURCE =
            Pattern.compile("(?i)(?:source|src|from|start|origin|起点|源)(?:[ _]?(?:id|node|vertex|name|city|节点|顶点))?");
    static final Pattern TARGET = Pattern.compile(
            "(?i)(?:target|dst|dest|destination|to|end|终点|目标)(?:[ _]?(?:id|node|vertex|name|city|节点|顶点))?");

    private static final Pattern COLUMN = Pattern.compile(
            "(?i)(?:node|vertex|id|name|city|person|neighbou?r|head|tail|节点|顶点|邻居|城市)s?[ _]?[12ab]?|[uv]|v[12]");
    private static final Pattern DASHED = Pattern.compile("[^-\\s]++(?:-[^-\\s]++)++");

    static Table of(List<Row> rows) {
        if (rows.size() == 1 && isHeader(rows.get(0))) {
            throw new BadInput("graph.empty");
        }
        int first = firstData(rows);
        List<Row> data = rows.subList(first, rows.size());
        List<String> header =
                first > 0 && isHeader(rows.get(first - 1)) ? rows.get(first - 1).cells() : List.of();
        return new Table(
                rows.subList(0, first - (header.isEmpty() ? 0 : 1)),
                header,
                header.isEmpty() ? withoutMargin(data) : data);
    }

    /** Accounts for the titles. Leaving one out is a guess if it could be data: if it has a number, or is one name above other names. */
    LoadedGraph withTitles(LoadedGraph reading) {
        boolean named = header.isEmpty() && !reading.graph().names().stream().allMatch(GraphBuilder::isWhole);
        for (Row title : titles) {
            if (title.cells().stream().anyMatch(Matrix::isQuantity)
                    || (named
                            && title.width() == 1
                            && title.mark() == Row.Mark.NONE
                            && !title.cell(0).contains(" "))) {
                return reading.doubting(title.says("graph.doubt.title"));
            }
        }
        return titles.isEmpty()
                ? reading
                : reading.noting(titles.get(titles.size() - 1).note("graph.note.ignored"));
    }

    /** Whether a name is more than a letter, a number, or a letter and a number. */
    static boolean isWord(String name) {
        return name.length() > 1 && name.chars().anyMatch(Character::isLetter) && !name.matches("\\w\\d++");
    }

    /** The columns that the header names as an edge's ends; fewer or more than two if it does not. */
    List<Integer> endColumns() {
        if (column(SOURCE) >= 0 && column(TARGET) >= 0) {
            return List.of(column(SOURCE), column(TARGET));
        }
        List<Integer> named = IntStream.range(0, header.size())
                .filter(at -> isColumnName(header.get(at)))
                .boxed()
                .toList();
        return named.size() == 3 && header.get(named.get(0)).equalsIgnoreCase("id") ? named.subList(1, 3) : named;
    }

    private static boolean isColumnName(String cell) {
        return Stream.of(SOURCE, TARGET, COLUMN)
                .anyMatch(name -> name.matcher(cell).matches());
    }

    /** The data begin after a header, or where words give way to numbers for good, or after a title. */
    private static int firstData(List<Row> rows) {
        for (int at = 0; at < Math.min(MAX_TITLES, rows.size() - 1) && standsApart(rows, at); at++) {
            if (isHeader(rows.get(at))) {
                return at + 1;
            }
        }
        int words = possibleTitles(rows);
        List<Row> rest = rows.subList(words, rows.size());
        if (2 * rest.stream().filter(Table::startsWithNumber).count() > rest.size()
                || (words > 0 && rest.get(0).isNumbers())) {
            return words;
        }
        int titles = 0;
        while (titles < words && isTitle(rows.get(titles), rest)) {
            titles++;
        }
        return titles;
    }

    /** How many rows at the top are words that no later row mentions. */
    static int possibleTitles(List<Row> rows) {
        int words = 0;
        while (words < Math.min(MAX_TITLES, rows.size() - 1)
                && !startsWithNumber(rows.get(words))
                && standsApart(rows, words)) {
            words++;
        }
        return words;
    }

    /** Above names, only a row that is shaped like none of the others is a title. */
    private static boolean isTitle(Row row, List<Row> rest) {
        boolean pairs =
                rest.stream().allMatch(other -> other.width() == rest.get(0).width() && other.width() > 1);
        boolean marked = rest.stream().allMatch(other -> other.mark() != Row.Mark.NONE);
        return (pairs
                        && (row.width() != rest.get(0).width()
                                || row.mark() != rest.get(0).mark())
                        && (row.mark() != Row.Mark.COLON || rest.get(0).mark() != Row.Mark.COLON))
                || (marked && row.mark() == Row.Mark.NONE);
    }

    static boolean isHeader(Row row) {
        return row.mark() != Row.Mark.COLON
                && row.cells().stream().filter(Table::isColumnName).count() >= 2;
    }

    /** Whether no later row mentions any of this row's words. */
    static boolean standsApart(List<Row> rows, int index) {
        Set<String> words = new HashSet<>(rows.get(index).cells());
        words.removeIf(word -> word.isEmpty() || (GraphBuilder.isWhole(word) && !startsWithNumber(rows.get(index))));
        return rows.stream()
                        .skip(index + 1L)
                        .flatMap(row -> row.cells().stream())
                        .flatMap(cell -> isDashed(cell)
                                ? Stream.concat(Stream.of(cell), Stream.of(cell.split("-", -1)))
                                : Stream.of(cell))
                        .noneMatch(words::contains)
                && words.stream().noneMatch(word -> rows.get(index).width() == 1 && isDashed(word));
    }

    private static boolean startsWithNumber(Row row) {
        return row.cells().stream()
                .filter(cell -> !cell.isEmpty())
                .limit(1)
                .anyMatch(cell -> cell.matches("[-+\\d.]+"));
    }

    /** A spreadsheet may leave its first columns empty. */
    private static List<Row> withoutMargin(List<Row> rows) {
        long margin = rows.stream()
                .mapToLong(
                        row -> row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        return rows.stream().map(row -> row.with(row.from((int) margin))).toList();
    }

    static boolean isDashed(String cell) {
        return cell.indexOf('-') > 0 && DASHED.matcher(cell).matches();
    }

    /** Makes an edge of each dash in cells such as {@code a-b} and {@code a-b-c}. The rows are unchanged unless all can be read so. */
    static List<Row> withDashesSplit(List<Row> rows) {
        Predicate<Row> dashed =
                row -> row.mark() == Row.Mark.NONE && row.cells().stream().allMatch(Table::isDashed);
        if (rows.stream()
                .allMatch(row -> row.width() == 2 && isDashed(row.cell(0)) && Matrix.isQuantity(row.cell(1)))) {
            return rows.stream()
                    .flatMap(row -> split(row.withWeights(true), row.cell(0)))
                    .toList();
        }
        boolean fits = rows.stream()
                .allMatch(dashed.or(row -> row.width() == 1 || (row.width() == 2 && row.mark() != Row.Mark.NONE)));
        return !fits
                ? rows
                : rows.stream()
                        .flatMap(row -> dashed.test(row)
                                ? row.cells().stream().flatMap(cell -> split(row, cell))
                                : Stream.of(row))
                        .toList();
    }

    private static Stream<Row> split(Row row, String path) {
        String[] ends = path.split("-", -1);
        for (String end : ends) {
            if (!Token.isName(end)) {
                throw row.complaint("graph.unexpected", InputText.excerpt(end));
            }
        }
        return IntStream.range(1, ends.length)
                .mapToObj(at -> new Row(
                        row.line(), List.of(ends[at - 1], ends[at]), Row.Mark.DASH, row.weighted(), row.fault()));
    }

    /** The index of the first column with such a name, or -1. */
    int column(Pattern name) {
        return IntStream.range(0, header.size())
                .filter(at -> name.matcher(header.get(at)).matches())
                .findFirst()
                .orElse(-1);
    }
}
