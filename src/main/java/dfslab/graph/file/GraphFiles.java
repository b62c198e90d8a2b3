package dfslab.graph.file;

import dfslab.text.BadInput;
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
     * Reads one graph of a file.
     *
     * @param text as {@link InputText} gives it
     * @param fileName empty for pasted text; only its extension matters
     * @param format null to tell it from the text and the name
     * @param index which of the file's graphs, from 1
     * @throws BadInput with the cause and, where there is one, the line
     * @throws AmbiguousFormat if no format is given and the text could mean two graphs
     */
    public static LoadedGraph parse(String text, String fileName, @Nullable GraphFormat format, int index) {
        if (text.isBlank()) {
            throw new BadInput("graph.empty");
        }
        LoadedGraph loaded = switch (format == null ? Detection.of(text, fileName) : format) {
            case CONTEST -> ContestGraph.parse(text);
            case EDGES -> EdgeTable.read(Table.of(text));
            case ADJACENCY -> AdjacencyTable.read(Table.of(text));
            case HCP -> Hcp.read(text);
            case DIMACS -> Dimacs.read(text);
            case GRAPH6 -> Graph6.read(text, index);
            case DOT -> Dot.read(text, index);
            case GRAPHML -> GraphMl.read(text, index);
            case GML -> Gml.read(text, index);
        };
        checkIndex(index, loaded.graphsInFile());
        return loaded;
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
