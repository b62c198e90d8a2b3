package dfslab.io.graph;

import static java.util.stream.Collectors.joining;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.ContestGraph;
import dfslab.engine.graph.text.GraphFormat;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.picture.Point;
import dfslab.engine.text.BadInput;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a graph in any of the formats. */
public enum GraphFiles implements GraphFormats {
    INSTANCE;

    /** How deep brackets or XML elements may nest. */
    static final int MAX_NESTING = 100;

    private static final int MAX_WORDS = 1_000_000;
    private static final Pattern DIRECTED = Pattern.compile("(?i)(?<!not |non-)\\b(?:directed|digraph)\\b|有向");
    private static final Pattern UNDIRECTED = Pattern.compile("(?i)\\bundirected\\b|无向");

    @Override
    public boolean ownsFile(String fileName) {
        return Detection.byExtension(fileName) != null;
    }

    @Override
    public String asDot(Graph graph, List<Point> places) {
        return DotWriter.write(graph, places);
    }

    @Override
    public List<LoadedGraph> readings(String text, String fileName, @Nullable GraphFormat format, int index) {
        if (text.isBlank()) {
            throw new BadInput("graph.empty");
        }
        GraphFormat told = format == null ? Detection.of(text, fileName) : format;
        List<LoadedGraph> readings = told == null
                ? asItsHeadingSays(text, byShape(text, null, false, index))
                : switch (told) {
                    case CONTEST -> List.of(ContestGraph.parse(text));
                    case EDGES, ADJACENCY -> asItsHeadingSays(text, byShape(text, told, format != null, index));
                    case HCP -> List.of(Hcp.read(text));
                    case DIMACS -> List.of(Dimacs.read(text));
                    case GRAPH6 -> List.of(Graph6.read(text, index));
                    case DOT -> List.of(Dot.read(text, index));
                    case GRAPHML -> List.of(GraphMl.read(text, index));
                    case GML -> List.of(Gml.read(text, index));
                };
        checkIndex(
                index,
                readings.stream().mapToInt(LoadedGraph::graphsInFile).max().orElse(0));
        return LoadedGraph.different(readings.stream()
                .filter(reading -> index <= reading.graphsInFile())
                .toList());
    }

    private static List<LoadedGraph> byShape(String text, @Nullable GraphFormat format, boolean forced, int index) {
        checkWords(text);
        List<Lines.Line> lines = Lines.of(text);
        if (Mermaid.begins(lines)) {
            return List.of(Mermaid.read(lines));
        }
        List<List<Row>> tables = Csv.read(text, lines);
        if (tables.isEmpty()) {
            List<List<Token>> tokens = Lexer.read(lines);
            if (Literal.isOne(tokens)) {
                return Literal.read(tokens, index);
            }
            tables = List.of(TokenRows.of(tokens));
        }
        return tables.stream()
                .flatMap(rows -> Chooser.ofRows(rows, format, forced, text, index).stream())
                .toList();
    }

    /** A title or a comment at the top may say that the graph is directed. Edges that state no direction are then one-way. */
    private static List<LoadedGraph> asItsHeadingSays(String text, List<LoadedGraph> readings) {
        String top = text.lines()
                .limit(Table.MAX_TITLES)
                .filter(line -> line.length() < 200
                        && (Lines.isComment(line.strip()) || line.matches("(?i)[^,]*(?:graph|图)[^,=]*")))
                .collect(joining(" "));
        boolean oneWay = DIRECTED.matcher(top).find();
        if (oneWay == UNDIRECTED.matcher(top).find()) {
            return readings;
        }
        return readings.stream()
                .map(reading -> reading.extras().tellsDirection() && readings.size() == 1
                        ? reading
                        : reading.withDirection(oneWay))
                .toList();
    }

    /** Parsers spend far more on a word than its few bytes, so the limit on a file's size is not enough. */
    static void checkWords(String text) {
        int words = 0;
        boolean inWord = false;
        for (int at = 0; at < text.length(); at++) {
            boolean letter = Character.isLetterOrDigit(text.charAt(at));
            if (letter && !inWord && ++words > MAX_WORDS) {
                throw new BadInput("graph.limit.words", MAX_WORDS);
            }
            inWord = letter;
        }
    }

    static void checkIndex(int index, int graphs) {
        if (graphs == 0) {
            throw new BadInput("graph.empty");
        }
        if (index < 1 || index > graphs) {
            throw new BadInput("graph.index", Integer.toString(index), graphs);
        }
    }
}
