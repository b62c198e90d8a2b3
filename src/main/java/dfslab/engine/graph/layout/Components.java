package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Lays out the connected parts of a graph one by one, and sets them in rows. */
final class Components {
    private static final double MARGIN = 0.8;

    private Components() {}

    static List<Point> sideBySide(Graph graph, Function<Graph, List<Point>> layout) {
        List<List<Integer>> parts = parts(graph);
        double area = parts.stream()
                .mapToDouble(part -> Math.pow(side(part) + MARGIN, 2))
                .sum();
        double width = 1.15 * Math.sqrt(area);
        Point[] points = new Point[graph.size()];
        Point corner = Point.ORIGIN;
        double rowHeight = 0;
        for (List<Integer> part : parts) {
            if (corner.x() > 0 && corner.x() + side(part) > width) {
                corner = new Point(0, corner.y() + rowHeight + MARGIN);
                rowHeight = 0;
            }
            List<Point> drawn = Geometry.fitted(layout.apply(induced(graph, part)));
            for (int at = 0; at < part.size(); at++) {
                points[part.get(at)] = corner.plus(drawn.get(at).times(side(part)));
            }
            corner = corner.plus(side(part) + MARGIN, 0);
            rowHeight = Math.max(rowHeight, side(part));
        }
        return List.of(points);
    }

    /** The vertices of a cycle or a single edge, in the order of a walk from the first. */
    static List<Integer> walk(Graph graph) {
        List<Integer> walk = new ArrayList<>(List.of(0));
        while (walk.size() < graph.size()) {
            int last = walk.get(walk.size() - 1);
            boolean back = walk.size() > 1 && graph.neighbour(last, 0) == walk.get(walk.size() - 2);
            walk.add(graph.neighbour(last, back ? 1 : 0));
        }
        return walk;
    }

    private static double side(List<Integer> part) {
        return 1.5 * (Math.sqrt(part.size()) - 1);
    }

    /** Each part's vertices in rising order, the largest part first. */
    private static List<List<Integer>> parts(Graph graph) {
        List<List<Integer>> parts = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int start = 0; start < graph.size(); start = seen.nextClearBit(start)) {
            List<Integer> part = Reach.from(graph, start, graph.size()).vertices();
            part.forEach(seen::set);
            parts.add(part.stream().sorted().toList());
        }
        parts.sort(Comparator.comparingInt(part -> -part.size()));
        return parts;
    }

    private static Graph induced(Graph graph, List<Integer> part) {
        List<Edge> edges = part.stream()
                .flatMap(vertex -> graph.neighbours(vertex)
                        .mapToObj(other ->
                                Edge.of(Collections.binarySearch(part, vertex), Collections.binarySearch(part, other))))
                .toList();
        return Graph.numbered(part.size(), edges);
    }
}
