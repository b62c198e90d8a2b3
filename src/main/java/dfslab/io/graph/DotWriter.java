package dfslab.io.graph;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.picture.Point;
import dfslab.engine.text.Failure;
import java.util.List;
import java.util.regex.Pattern;

/** Writes a graph with its places as Graphviz's DOT, which {@code neato} draws the same way. */
public final class DotWriter {
    static final String BOUNDS = "0,0,100,100";
    static final Pattern PLACE = Pattern.compile("(\\d{1,3}),(\\d{1,3})!?");

    private DotWriter() {}

    /**
     * The text of the file.
     *
     * @param places in the unit square
     * @throws Failure if DOT cannot hold the names, or their order
     */
    public static String write(Graph graph, List<Point> places) {
        List<String> names = graph.names().stream()
                .map(name -> '"' + name.replace("\"", "\\\"") + '"')
                .toList();
        StringBuilder text = new StringBuilder(
                (graph.isDirected() ? "di" : "") + "graph {\n  layout=neato; inputscale=20; bb=\"" + BOUNDS + "\";\n");
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            // Graphviz counts upward.
            Point percent = places.get(vertex).times(100);
            text.append("  " + names.get(vertex) + " [pos=\"" + Math.round(percent.x()) + ","
                    + (100 - Math.round(percent.y())) + "!\"];\n");
        }
        for (Link link : graph.linksOnce()) {
            text.append("  " + names.get(link.from()) + (graph.isDirected() ? " -> " : " -- ") + names.get(link.to())
                    + (graph.isDirected() && !link.oneWay() ? " [dir=none];\n" : ";\n"));
        }
        String dot = text.append("}\n").toString();
        if (graph.names().stream().anyMatch(name -> name.contains("\\"))
                || !Dot.read(dot, 1).graph().sorted().equals(graph.sorted())) {
            throw new Failure("graph.unwritable");
        }
        return dot;
    }
}
