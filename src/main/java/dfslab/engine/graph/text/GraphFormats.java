package dfslab.engine.graph.text;

import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and writes graphs in the formats of other programs. The readers need libraries that the engine does without, so they are handed in. */
public interface GraphFormats {
    /** Whether a file's name says that it holds a graph. */
    boolean ownsFile(String fileName);

    /**
     * The different graphs that a text can be taken for. There is at least one, and if there are more only the user can choose.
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

    /** The size and edges of each reading, without the names. The arguments are those of {@link #readings}. */
    default List<Graph> shapes(String text, String fileName, @Nullable GraphFormat format, int index) {
        return readings(text, fileName, format, index).stream()
                .map(reading ->
                        Graph.numbered(reading.graph().size(), reading.graph().edges()))
                .toList();
    }

    /** The one graph of a text. The arguments are those of {@link #readings}, and two readings are bad input. */
    default LoadedGraph parse(String text, String fileName, @Nullable GraphFormat format, int index) {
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
}
