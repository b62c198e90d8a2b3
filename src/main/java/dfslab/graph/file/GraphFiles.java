package dfslab.graph.file;

import dfslab.graph.Graph;
import dfslab.text.BadInput;
import dfslab.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a graph in any of the formats. */
public final class GraphFiles {
    /** How deep brackets or XML elements may nest. */
    static final int MAX_NESTING = 100;

    private static final int MAX_WORDS = 1_000_000;

    private GraphFiles() {}

    public static boolean hasGraphExtension(String fileName) {
        return Detection.byExtension(fileName) != null;
    }

    /**
     * The different graphs that a text can be taken for. There is at least one, and if there are more only the user can choose.
     *
     * @param text as {@link InputText} gives it
     * @param fileName empty for pasted text; only its extension matters
     * @param format null to tell it from the text and the name
     * @param index which of the file's graphs, from 1
     * @throws BadInput with the cause and, where there is one, the line
     */
    public static List<LoadedGraph> readings(String text, String fileName, @Nullable GraphFormat format, int index) {
        if (text.isBlank()) {
            throw new BadInput("graph.empty");
        }
        GraphFormat told = format == null ? Detection.of(text, fileName) : format;
        List<LoadedGraph> readings = told == null
                ? byShape(text, null, false, index)
                : switch (told) {
                    case CONTEST -> List.of(ContestGraph.parse(text));
                    case EDGES, ADJACENCY -> byShape(text, told, format != null, index);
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
        Map<Graph, LoadedGraph> different = new LinkedHashMap<>();
        readings.stream()
                .filter(reading -> index <= reading.graphsInFile())
                .forEach(reading -> different.putIfAbsent(reading.graph(), reading));
        return List.copyOf(different.values());
    }

    /** The size and edges of each reading, without the names. The arguments are those of {@link #readings}. */
    public static List<Graph> shapes(String text, String fileName, @Nullable GraphFormat format, int index) {
        return readings(text, fileName, format, index).stream()
                .map(reading ->
                        Graph.numbered(reading.graph().size(), reading.graph().edges()))
                .toList();
    }

    /** The one graph of a text. The arguments are those of {@link #readings}, and two readings are bad input. */
    public static LoadedGraph parse(String text, String fileName, @Nullable GraphFormat format, int index) {
        List<LoadedGraph> readings = readings(text, fileName, format, index);
        if (readings.size() > 1) {
            throw new BadInput(
                    "graph.ambiguous",
                    IntStream.range(0, readings.size())
                            .mapToObj(at -> Message.of(
                                    "graph.reading", at + 1, readings.get(at).description()))
                            .reduce(Message::then)
                            .orElseThrow());
        }
        return readings.get(0);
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
                .flatMap(rows -> new RowReadings(rows, format, forced).read(text, index).stream())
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
