package dfslab.graph.file;

import dfslab.text.Failure;
import java.util.List;

/** The text could mean different graphs, and only the user knows which. */
public final class AmbiguousFormat extends Failure {
    private final transient List<GraphFormat> candidates;

    AmbiguousFormat(int line) {
        super("graph.ambiguous", Integer.toString(line));
        candidates = List.of(GraphFormat.EDGES, GraphFormat.ADJACENCY);
    }

    public List<GraphFormat> candidates() {
        return candidates;
    }
}
