package dfslab.problems.cycles;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.layout.Layout;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.text.Size;
import dfslab.problems.board.Depth;
import dfslab.problems.board.Diagram;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Puts a graph's layout on the board, with vertices as large as their spacing allows. */
public final class GraphDiagram {
    private static final double MARGIN = 24;

    private static final double LARGEST_RADIUS = 18;
    private static final double RADIUS_FOR_A_FIRST_LESSON = 27;
    private static final double SMALLEST_RADIUS = 1.5;
    private static final int MOST_EDGES_BOLD = 100;

    private static final Set<String> FIRST_LESSONS = Set.of("domino", "arrows", "tasks");

    private GraphDiagram() {}

    static Diagram of(Network network, GraphAppearance appearance) {
        Layout layout = LayoutCache.of(network, appearance);
        Graph graph = network.graph();
        Box area = areaOf(network);
        List<Point> dots = IntStream.range(0, graph.size())
                .mapToObj(vertex -> appearance
                        .places()
                        .getOrDefault(vertex, layout.points().get(vertex))
                        .times(area.width())
                        .plus(area.x(), area.y()))
                .toList();
        // Two vertices that the user puts close together should not shrink all the others.
        double leastGap = LayoutCache.isAllPlaced(network, appearance) ? 0.5 / Math.sqrt(graph.size()) : 0;
        double gap = Math.max(leastGap, typicalGap(layout.points())) * area.width();
        double radius = Math.max(
                SMALLEST_RADIUS,
                Math.min(
                        network.name().filter(FIRST_LESSONS::contains).isPresent()
                                ? RADIUS_FOR_A_FIRST_LESSON
                                : LARGEST_RADIUS,
                        gap * (network.board().isPresent() ? 0.3 : 0.37)));
        Sketch ground = new Sketch();
        network.board().ifPresent(size -> chequer(ground, size, area, layout));
        Map<Edge, Polyline> lines = new TreeMap<>();
        boolean few = graph.edges().size() <= MOST_EDGES_BOLD && network.board().isEmpty();
        for (Edge edge : graph.edges()) {
            Polyline line = Polyline.straight(dots.get(edge.low()), dots.get(edge.high()));
            lines.put(edge, line);
            ground.line(line, Role.OUTLINE, few ? 1.4 : 0.6);
        }
        return new Diagram(
                graph.names(),
                dots,
                radius,
                lines,
                ground.shapes(),
                Depth.FLAT,
                graph.links().stream()
                        .filter(link -> link.oneWay() || link.isLoop())
                        .toList());
    }

    /** Converts a point of the board to the layout's unit square. */
    public static Point toLayout(Network network, Point onBoard) {
        Box area = areaOf(network);
        return onBoard.plus(-area.x(), -area.y()).times(1 / area.width());
    }

    public static Point toBoard(Network network, Point inLayout) {
        Box area = areaOf(network);
        return inLayout.times(area.width()).plus(area.x(), area.y());
    }

    /** A chessboard's layout has a rim of its own. */
    private static Box areaOf(Network network) {
        return Box.around(
                new Point(Drawing.SIDE / 2, Drawing.SIDE / 2),
                Drawing.SIDE / 2 - (network.board().isPresent() ? 4 : MARGIN));
    }

    private static void chequer(Sketch ground, Size size, Box area, Layout layout) {
        double cell = area.width() / Math.max(size.rows(), size.columns());
        for (int vertex = 0; vertex < size.cells(); vertex++) {
            boolean dark = (vertex / size.columns() + vertex % size.columns()) % 2 == 1;
            ground.block(
                    Box.around(layout.points().get(vertex).times(area.width()).plus(area.x(), area.y()), cell / 2),
                    0,
                    dark ? Role.GUIDE : Role.SURFACE);
        }
    }

    /** The least distance from a vertex to another, over a sample that keeps large graphs quick. */
    private static double typicalGap(List<Point> points) {
        double gap = 1;
        for (int one = 0; one < points.size(); one += 1 + points.size() / 128) {
            for (int other = 0; other < points.size(); other++) {
                gap = other == one ? gap : Math.min(gap, points.get(one).distanceTo(points.get(other)));
            }
        }
        return gap;
    }
}
