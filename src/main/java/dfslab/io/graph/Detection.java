package dfslab.io.graph;

import dfslab.engine.graph.text.GraphFormat;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a format that has a mark or an extension of its own, and names the well-known ones that are not read. */
final class Detection {
    /** Marks stand near the top, after comments at most. */
    private static final int TOP = 1 << 16;

    private static final Pattern MARKS = Pattern.compile("(?im)^\\h*+(?:"
            + "(?<GRAPHML><\\?xml|<!DOCTYPE|<!--|<(?:\\w++:)?graphml)"
            + "|(?<DOT>(?:/\\*.{0,200}\\*/\\h*+)?(?:strict\\s++)?(?:di)?graph\\b\\s*+(?:\"[^\"\n]*+\"|[^\\s{\\[=:(]*+)\\s*+\\{)"
            + "|(?<GML>(?:(?:Creator|Version)\\b.{0,200})?(?-i:graph)\\s*+\\[(?=\\s*+(?:[#\\]]|[a-z]\\w*+\\s*+[^\\s\\]=]|$)))"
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
    /** The name of each format that is not read, and what gives it away. */
    private static final Map<String, String> FOREIGN = Map.of(
            "Pajek", "^\\h*+\\*(?:vertices|network)\\b",
            "GEXF", "<gexf\\b",
            "draw.io", "<mx(?:file|GraphModel)\\b",
            "SVG", "\\A(?:\\s*+<[?!][^>]*+>)*+\\s*+<svg\\b",
            "Matrix Market", "\\A\\s*+%%MatrixMarket",
            "LEDA", "^LEDA\\.GRAPH",
            "PlantUML", "^\\h*+@startuml",
            "UCINET DL", "\\A\\s*+dl\\s++n\\s*+=",
            "GDF", "^nodedef>",
            "TGF", "\\A(?:\\d++(?:\\h++[^\\d\\s].*+)?+\n){2,}+#\n\\d++\\h++\\d");

    private Detection() {}

    /** The format, unless only the shape of the text can tell it. An extension for edges or adjacency is no more than a hint. */
    static @Nullable GraphFormat of(String text, String fileName) {
        String top = InputText.plain(text.substring(0, Math.min(TOP, text.length())));
        FOREIGN.forEach((name, mark) -> {
            if (Pattern.compile(mark, Pattern.CASE_INSENSITIVE | Pattern.MULTILINE)
                    .matcher(top)
                    .find()) {
                throw new BadInput("graph.foreign", name);
            }
        });
        Matcher mark = MARKS.matcher(top);
        if (mark.find()) {
            return MARKED.stream()
                    .filter(format -> mark.group(format.name()) != null)
                    .findFirst()
                    .orElseThrow();
        }
        GraphFormat named = byExtension(fileName);
        if (named != null) {
            return MARKED.contains(named) && top.matches("[\\d\\s,]+") ? null : named;
        }
        return Graph6.begins(text) ? GraphFormat.GRAPH6 : null;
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
}
