package dfslab.graph.file;

import dfslab.text.BadInput;
import dfslab.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The rows of an edge list or an adjacency list, without what stands above them.
 *
 * @param header the names of the columns, if the file gives them
 * @param skipped the lines above the data that were taken for titles or a header
 */
record Table(List<Row> rows, List<String> header, List<Integer> skipped) {
    static final Pattern SOURCE =
            Pattern.compile("(?i)(?:source|src|from|start|origin|起点|源)(?:[ _]?(?:id|node|vertex|name|city|节点|顶点))?");
    static final Pattern TARGET = Pattern.compile(
            "(?i)(?:target|dst|dest|destination|to|end|终点|目标)(?:[ _]?(?:id|node|vertex|name|city|节点|顶点))?");

    private static final Pattern COLUMN = Pattern.compile(
            "(?i)(?:node|vertex|id|name|city|person|neighbou?r|head|tail|节点|顶点|邻居|城市)s?[ _]?[12ab]?|[uv]|v[12]");
    private static final Pattern DASHED = Pattern.compile("[^-\\s]++-[^-\\s]++");
    private static final int MAX_TITLES = 10;

    static Table of(String text) {
        GraphFiles.checkWords(text);
        List<Lines.Line> lines = Lines.of(text);
        String separator = usualSeparator(lines);
        List<Row> rows = lines.stream()
                .flatMap(line -> Row.of(line, separator).stream())
                .filter(row -> row.width() > 0)
                .toList();
        if (rows.isEmpty() || (rows.size() == 1 && isHeader(rows.get(0)))) {
            throw new BadInput("graph.empty");
        }
        int first = firstData(rows);
        List<Row> data = rows.subList(first, rows.size());
        List<String> header =
                first > 0 && isHeader(rows.get(first - 1)) ? rows.get(first - 1).cells() : List.of();
        List<Integer> skipped = rows.subList(0, header.isEmpty() ? first : first - 1).stream()
                .map(Row::line)
                .toList();
        return new Table(header.isEmpty() ? withDashesSplit(withoutMargin(data)) : data, header, skipped);
    }

    /** The separator that more lines have than any other, so that a stray one in a name parts nothing. */
    private static String usualSeparator(List<Lines.Line> lines) {
        String usual = "";
        long most = 0;
        for (String separator : List.of(",", ";", "\t")) {
            long count = lines.stream()
                    .filter(line -> line.text().contains(separator))
                    .count();
            usual = count > most ? separator : count == most ? "" : usual;
            most = Math.max(most, count);
        }
        return usual;
    }

    /** The data begin after a header, or where words give way to numbers for good, or after a title. */
    private static int firstData(List<Row> rows) {
        int candidates = Math.min(MAX_TITLES, rows.size() - 1);
        for (int at = 0; at < candidates; at++) {
            if (isHeader(rows.get(at)) && standsApart(rows, at)) {
                return at + 1;
            }
            if (!standsApart(rows, at)) {
                break;
            }
        }
        int words = 0;
        while (words < candidates && !startsWithNumber(rows.get(words)) && standsApart(rows, words)) {
            words++;
        }
        List<Row> rest = rows.subList(words, rows.size());
        if (2 * rest.stream().filter(Table::startsWithNumber).count() > rest.size()) {
            return words;
        }
        int titles = 0;
        while (titles < words && isTitle(rows.get(titles), rest)) {
            titles++;
        }
        return titles;
    }

    /** Above names, only a row that is shaped like none of the others is a title. */
    private static boolean isTitle(Row row, List<Row> rest) {
        boolean pairs =
                rest.stream().allMatch(other -> other.width() == rest.get(0).width() && other.width() > 1);
        boolean marked = rest.stream().allMatch(other -> other.mark() != Row.Mark.NONE);
        return (pairs
                        && (row.width() != rest.get(0).width()
                                || row.mark() != rest.get(0).mark()))
                || (marked && row.mark() == Row.Mark.NONE);
    }

    private static boolean isHeader(Row row) {
        return row.cells().stream()
                        .filter(cell -> SOURCE.matcher(cell).matches()
                                || TARGET.matcher(cell).matches()
                                || COLUMN.matcher(cell).matches())
                        .count()
                >= 2;
    }

    /** Whether no later row mentions any of this row's words. */
    static boolean standsApart(List<Row> rows, int index) {
        Set<String> words = new HashSet<>(rows.get(index).cells());
        words.removeIf(word -> word.isEmpty() || (GraphBuilder.isWhole(word) && !startsWithNumber(rows.get(index))));
        return rows.stream()
                .skip(index + 1L)
                .flatMap(row -> row.cells().stream())
                .noneMatch(words::contains);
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
        return rows.stream()
                .map(row -> row.from((int) Math.min(margin, row.width() - 1L)))
                .toList();
    }

    /** Reads {@code a-b} as an edge, unless every row is a pair of names that have hyphens in them. */
    private static List<Row> withDashesSplit(List<Row> rows) {
        long dashed = rows.stream()
                .filter(row -> row.mark() == Row.Mark.NONE
                        && row.cells().stream()
                                .allMatch(cell -> DASHED.matcher(cell).matches()))
                .count();
        boolean pairs = rows.size() > 1 && rows.stream().allMatch(row -> row.width() == 2);
        boolean single = rows.stream().allMatch(row -> row.width() == 1);
        if (pairs || dashed == 0 || (dashed < rows.size() && !single)) {
            return rows;
        }
        return rows.stream()
                .flatMap(row -> row.cells().stream()
                        .map(cell -> new Row(row.line(), List.of(cell.split("-", 2)), Row.Mark.DASH)))
                .toList();
    }

    /** A builder that already has the notes which hold for either reading of the table. */
    GraphBuilder builder() {
        GraphBuilder builder = new GraphBuilder();
        if (!skipped.isEmpty()) {
            builder.note(
                    Message.of("graph.note.title", Integer.toString(rows.get(0).line())));
        }
        if (rows.stream().anyMatch(row -> row.mark() == Row.Mark.ARROW)) {
            builder.directed();
        }
        return builder;
    }

    /** The index of the first column with such a name, or -1. */
    int column(Pattern name) {
        return IntStream.range(0, header.size())
                .filter(at -> name.matcher(header.get(at)).matches())
                .findFirst()
                .orElse(-1);
    }
}
