package dfslab.engine.graph.text;

import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * A graph that was read from text.
 *
 * @param form what the text was taken for, such as a matrix
 * @param starts the start vertices of a contest's input, from 0; empty for other formats
 * @param notes what was merged, dropped or assumed on the way
 * @param places where the file puts the vertices, in the unit square; empty unless it puts all of them
 */
public record LoadedGraph(
        Graph graph, Message form, List<Integer> starts, List<Message> notes, int graphsInFile, List<Point> places) {
    public LoadedGraph(Graph graph, Message form, List<Integer> starts, List<Message> notes, int graphsInFile) {
        this(graph, form, starts, notes, graphsInFile, List.of());
    }

    public LoadedGraph {
        starts = List.copyOf(starts);
        notes = List.copyOf(notes);
    }

    /** Such as "matrix, 6 vertices, 9 edges". */
    public Message description() {
        return Message.of("graph.description", form, graph.size(), graph.edges().size());
    }

    public LoadedGraph noting(Message note) {
        return new LoadedGraph(
                graph,
                form,
                starts,
                Stream.concat(Stream.of(note), notes.stream()).distinct().toList(),
                graphsInFile,
                places);
    }

    public LoadedGraph as(Message other) {
        return new LoadedGraph(graph, other, starts, notes, graphsInFile, places);
    }

    public LoadedGraph oneOf(int graphs) {
        return new LoadedGraph(graph, form, starts, notes, graphs, places);
    }

    public LoadedGraph startingAt(String vertex) {
        return new LoadedGraph(graph, form, List.of(graph.names().indexOf(vertex)), notes, graphsInFile, places);
    }
}
