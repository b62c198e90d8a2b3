package dfslab.problems.cycles;

import dfslab.engine.graph.Graph;
import dfslab.engine.search.Path;
import dfslab.problems.graph.VertexNames;

/** Writes a cycle with its return to the start. */
final class RouteNotation extends VertexNames {
    RouteNotation(Graph graph) {
        super(graph);
    }

    @Override
    public String solution(Path path) {
        return path(path.plus(path.get(0)));
    }

    @Override
    public Path parseSolution(String text) {
        Path given = super.parseSolution(text);
        return given.length() > 1 && given.last() == given.get(0) ? given.withoutLast() : given;
    }
}
