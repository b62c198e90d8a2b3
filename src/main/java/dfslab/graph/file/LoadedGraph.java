package dfslab.graph.file;

import dfslab.graph.Graph;
import dfslab.text.Message;
import java.util.List;

/**
 * A graph that was read from text.
 *
 * @param starts the start vertices of a contest's input, from 0; empty for other formats
 * @param notes what was merged, dropped or assumed on the way
 */
public record LoadedGraph(Graph graph, List<Integer> starts, List<Message> notes, int graphsInFile) {
    public LoadedGraph {
        starts = List.copyOf(starts);
        notes = List.copyOf(notes);
    }
}
