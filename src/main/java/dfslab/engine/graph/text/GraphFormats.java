package dfslab.engine.graph.text;

import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes graphs in the formats of other programs. The readers need libraries that the engine does without, so they are handed in. */
public interface GraphFormats {
    /** Whether a file's name says that it holds a graph. */
    boolean ownsFile(String fileName);

    /**
     * The different graphs that a text can be taken for. There is at least one, and only the user can choose among several or confirm a doubtful one.
     *
     * @param text as {@link InputText} gives it
     * @param fileName empty for pasted text; only its extension matters
     * @param format null to tell it from the text and the name
     * @param index which of the file's graphs, from 1
     * @throws BadInput with the cause and, where there is one, the line
     */
    List<LoadedGraph> readings(String text, String fileName, @Nullable GraphFormat format, int index);

    /** A graph as Graphviz's DOT, with its vertices at places in the unit square. */
    String asDot(Graph graph, List<Point> places);

    /** The size and the edges of each reading, without the names. The arguments are those of {@link #readings}. */
    default List<?> shapes(String text, String fileName, @Nullable GraphFormat format, int index) {
        return readings(text, fileName, format, index).stream()
                .map(reading -> List.of(reading.graph().size(), reading.graph().links()))
                .toList();
    }
}
