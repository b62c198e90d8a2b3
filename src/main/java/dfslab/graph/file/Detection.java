package dfslab.graph.file;

import dfslab.graph.Graph;
import dfslab.text.InputText;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a text's format: by a mark that only one format has, then by the extension, then by the shape of the rows. */
final class Detection {
    /** Marks stand near the top, after comments at most. */
    private static final int TOP = 1 << 16;

    private static final Pattern MARKS = Pattern.compile("(?im)^\\h*+(?:"
            + "(?<GRAPHML><\\?xml|<!DOCTYPE|<!--|<(?:\\w++:)?graphml)"
            + "|(?<DOT>(?:/\\*.{0,200}\\*/\\h*+)?(?:strict\\s++)?(?:di)?graph\\b\\s*+(?:\"[^\"\n]*+\"|[^\\s{\\[]*+)\\s*+\\{)"
            + "|(?<GML>(?:(?:Creator|Version)\\b.{0,200})?graph\\s*+\\[)"
            + "|(?<HCP>DIMENSION\\h*+:|EDGE_DATA_)"
            + "|(?<DIMACS>p[\\h,]++[a-z]{2,}+[\\h,]++\\d++[\\h,]++\\d)"
            + "|(?<GRAPH6>>>(?:graph|sparse)6<<))");
    private static final List<GraphFormat> MARKED = List.of(
            GraphFormat.GRAPHML,
            GraphFormat.DOT,
            GraphFormat.GML,
            GraphFormat.HCP,
            GraphFormat.DIMACS,
            GraphFormat.GRAPH6);
    private static final Pattern QUANTITY = Pattern.compile("[-+]?[\\d.,]*+(?:[eE][-+]?\\d++)?");

    private Detection() {}

    static GraphFormat of(String text, String fileName) {
        String top = InputText.plain(text.substring(0, Math.min(TOP, text.length())));
        Matcher mark = MARKS.matcher(top);
        if (mark.find()) {
            return MARKED.stream()
                    .filter(format -> mark.group(format.name()) != null)
                    .findFirst()
                    .orElseThrow();
        }
        GraphFormat named = byExtension(fileName);
        if (named != null && MARKED.contains(named) && !top.matches("[\\d\\s,]+")) {
            return named;
        }
        if (named == null && Graph6.begins(text)) {
            return GraphFormat.GRAPH6;
        }
        Table table = Table.of(text);
        if (named == GraphFormat.EDGES || named == GraphFormat.ADJACENCY) {
            return named;
        }
        return resemblesContest(table.rows()) ? GraphFormat.CONTEST : byShape(table);
    }

    static @Nullable GraphFormat byExtension(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return switch (dot < 0 ? "" : fileName.substring(dot + 1).toLowerCase(Locale.ROOT)) {
            case "edges", "edgelist", "el" -> GraphFormat.EDGES;
            case "adj", "adjlist" -> GraphFormat.ADJACENCY;
            case "hcp" -> GraphFormat.HCP;
            case "col", "clq", "dimacs" -> GraphFormat.DIMACS;
            case "g6", "s6", "graph6", "sparse6" -> GraphFormat.GRAPH6;
            case "dot", "gv" -> GraphFormat.DOT;
            case "graphml", "xml" -> GraphFormat.GRAPHML;
            case "gml" -> GraphFormat.GML;
            default -> null;
        };
    }

    /** A contest's input with a slip in it must get that slip named, and not be read as some other graph. */
    private static boolean resemblesContest(List<Row> rows) {
        if (rows.stream().anyMatch(row -> row.mark() != Row.Mark.NONE)) {
            return false;
        }
        List<List<String>> lines =
                rows.stream().map(Row::cells).filter(cells -> cells.size() > 1).toList();
        List<String> words = rows.stream()
                .flatMap(row -> row.cells().stream())
                .limit(3L * Graph.MAX_VERTICES)
                .toList();
        List<List<String>> threes = IntStream.range(0, words.size() / 3)
                .mapToObj(at -> words.subList(3 * at, 3 * at + 3))
                .toList();
        if (!lines.isEmpty()
                && IntStream.range(0, lines.size())
                        .allMatch(at -> lines.get(at).get(0).equals(Integer.toString(at + 1)))) {
            return false;
        }
        if (lines.size() < 4) {
            return lines.size() <= 1 && words.size() >= 12 && new HashSet<>(words).size() < words.size() / 2;
        }
        long triples = lines.stream().filter(line -> line.size() == 3).count();
        boolean endsInZero = rows.get(rows.size() - 1).cells().equals(List.of("0"));
        boolean wide = 2 * lines.stream().filter(line -> line.size() >= 3).count() > lines.size();
        return (wide && (mostlyListedBack(lines) || mostlyListedBack(threes)))
                || (endsInZero && triples >= 18 && lines.size() <= 21);
    }

    /** Whether the lists fit each other when list k is taken for the neighbours of vertex k. */
    private static boolean mostlyListedBack(List<List<String>> lists) {
        List<Set<String>> sets = lists.stream().<Set<String>>map(HashSet::new).toList();
        long entries = 0;
        long listedBack = 0;
        for (int vertex = 1; vertex <= lists.size(); vertex++) {
            for (String word : lists.get(vertex - 1)) {
                long neighbour = GraphBuilder.isWhole(word) ? Long.parseLong(word) : 0;
                entries++;
                if (neighbour != vertex
                        && neighbour >= 1
                        && neighbour <= lists.size()
                        && sets.get((int) neighbour - 1).contains(Integer.toString(vertex))) {
                    listedBack++;
                }
            }
        }
        return 10 * listedBack > 7 * entries;
    }

    private static GraphFormat byShape(Table table) {
        List<Row> rows = EdgeTable.withoutEndMark(table.rows());
        if (table.column(Table.TARGET) >= 0) {
            return GraphFormat.EDGES;
        }
        if (AdjacencyTable.isMatrix(rows)
                || rows.stream()
                        .anyMatch(row ->
                                row.mark() == Row.Mark.COLON || (row.mark() == Row.Mark.ARROW && row.width() > 2))) {
            return GraphFormat.ADJACENCY;
        }
        Row odd = rows.stream().filter(row -> row.width() != 2).findFirst().orElse(null);
        if (odd == null
                || (EdgeTable.startsWithCounts(rows)
                        && rows.stream()
                                .skip(1)
                                .allMatch(row -> row.width() == 2 || rows.get(0).width() == 2))) {
            return GraphFormat.EDGES;
        }
        Set<String> heads = rows.stream().map(row -> row.cell(0)).collect(Collectors.toSet());
        boolean rowPerVertex = heads.size() == rows.size();
        int widest = rows.stream().mapToInt(Row::width).max().orElse(0);
        boolean even = rows.stream().allMatch(row -> row.width() == widest);
        if (widest > 1 && rowPerVertex && AdjacencyTable.isSymmetric(rows)) {
            return GraphFormat.ADJACENCY;
        }
        if (widest == 1
                || hasAttributes(rows)
                || (!rowPerVertex && widest == 2)
                || (!rowPerVertex && even && !extrasAreVertices(rows))) {
            return GraphFormat.EDGES;
        }
        if (rowPerVertex && widest > 2 && !even && (widest > 3 || rows.stream().anyMatch(row -> row.width() == 1))) {
            return GraphFormat.ADJACENCY;
        }
        throw new AmbiguousFormat(odd.line());
    }

    /** Whether the cells after the second are of another kind than the vertices: fractions, or words after numbers. */
    private static boolean hasAttributes(List<Row> rows) {
        boolean numbered =
                rows.stream().flatMap(row -> row.cells().stream().limit(2)).allMatch(GraphBuilder::isWhole);
        boolean named =
                rows.stream().flatMap(row -> row.cells().stream().limit(2)).noneMatch(Detection::isQuantity);
        return extras(rows).anyMatch(cell -> numbered ? !GraphBuilder.isWhole(cell) : named && isQuantity(cell));
    }

    private static boolean extrasAreVertices(List<Row> rows) {
        Set<String> ends =
                rows.stream().flatMap(row -> row.cells().stream().limit(2)).collect(Collectors.toSet());
        return extras(rows).allMatch(ends::contains);
    }

    private static Stream<String> extras(List<Row> rows) {
        return rows.stream().flatMap(row -> row.cells().stream().skip(2)).filter(cell -> !cell.isEmpty());
    }

    private static boolean isQuantity(String cell) {
        return QUANTITY.matcher(cell).matches();
    }
}
