package dfslab.problems.graph;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.layout.Layout;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.text.Size;
import dfslab.problems.board.Depth;
import dfslab.problems.board.Diagram;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a graph's layout on the board, with vertices as large as their spacing allows. */
public final class GraphDiagram {
    private static final double MARGIN = 24;

    private static final double LARGEST_RADIUS = 18;
    private static final double RADIUS_FOR_A_FIRST_LESSON = 27;
    private static final double SMALLEST_RADIUS = 1.5;
    private static final int MOST_EDGES_BOLD = 100;
    private static final int MOST_PILLS = 80;
    private static final int LARGEST_IN_A_PILL = 17;
    private static final int SMALLEST_IN_A_PILL = 10;
    private static final Box BOARD = new Box(0, 0, Drawing.SIDE, Drawing.SIDE);

    private static final Set<String> FIRST_LESSONS = Set.of("domino", "arrows", "tasks");

    private GraphDiagram() {}

    static Diagram of(Network network, GraphAppearance appearance) {
        Layout layout = LayoutCache.of(network, appearance);
        Graph graph = network.graph();
        Box area = areaOf(network);
        List<Point> places = placesOf(network, appearance);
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
        Diagram bare = withNames(graph.names(), places, radius);
        Sketch ground = new Sketch();
        network.board().ifPresent(size -> chequer(ground, size, area, layout));
        Map<Edge, Polyline> lines = new TreeMap<>();
        boolean few = graph.edges().size() <= MOST_EDGES_BOLD && network.board().isEmpty();
        for (Edge edge : graph.edges()) {
            Polyline line = few && layout.outerFace().isEmpty() ? clearOfOtherDots(edge, bare) : bare.line(edge);
            lines.put(edge, line);
            ground.line(line, Role.OUTLINE, few ? 1.4 : 0.6);
        }
        return new Diagram(
                graph.names(),
                bare.dots(),
                bare.radius(),
                lines,
                ground.shapes(),
                Depth.FLAT,
                graph.links().stream()
                        .filter(link -> link.oneWay() || link.isLoop())
                        .toList(),
                bare.font());
    }

    /** Where the vertices stand on the board, before any long name is moved in from the rim. */
    static List<Point> placesOf(Network network, GraphAppearance appearance) {
        List<Point> laidOut = LayoutCache.of(network, appearance).points();
        return IntStream.range(0, laidOut.size())
                .mapToObj(vertex -> toBoard(network, appearance.places().getOrDefault(vertex, laidOut.get(vertex))))
                .toList();
    }

    /** The dots, with one size for all names. Short names stand in discs, and longer ones in pills that are as large as their room allows. */
    private static Diagram withNames(List<String> names, List<Point> places, double radius) {
        FontSpec usual = FontSpec.bold(Diagram.TYPE * radius);
        String widest = names.stream()
                .map(Diagram::shortened)
                .max(Comparator.comparingDouble(usual::width))
                .orElseThrow();
        FontSpec inDiscs = usual.fitting(widest, 1.79 * radius);
        if (inDiscs.size() >= 0.8 * usual.size() || names.size() > MOST_PILLS) {
            return bare(names, places, radius, inDiscs);
        }
        return IntStream.iterate(LARGEST_IN_A_PILL, size -> size >= SMALLEST_IN_A_PILL, size -> size - 1)
                .mapToObj(size -> pills(names, places, size))
                .filter(GraphDiagram::hasRoom)
                .findFirst()
                .orElseGet(() -> pills(names, places, SMALLEST_IN_A_PILL));
    }

    /** A pill at the rim moves in, so that its name stays on the board. */
    private static Diagram pills(List<String> names, List<Point> places, double size) {
        FontSpec font = FontSpec.bold(size);
        List<Point> dots = IntStream.range(0, names.size())
                .mapToObj(dot -> {
                    double half = Diagram.stretch(names.get(dot), font, size) + size + 6;
                    return new Point(
                            Math.max(
                                    half,
                                    Math.min(
                                            Drawing.SIDE - half, places.get(dot).x())),
                            places.get(dot).y());
                })
                .toList();
        return bare(names, dots, size, font);
    }

    private static Diagram bare(List<String> names, List<Point> dots, double radius, FontSpec font) {
        return new Diagram(names, dots, radius, Map.of(), List.of(), Depth.FLAT, List.of(), font);
    }

    private static boolean hasRoom(Diagram diagram) {
        for (int one = 0; one < diagram.dots().size(); one++) {
            for (int other = 0; other < one; other++) {
                Point arm = diagram.dots().get(one).minus(diagram.dots().get(other));
                double across = Math.max(0, Math.abs(arm.x()) - diagram.stretch(one) - diagram.stretch(other));
                if (new Point(across, arm.y()).distanceTo(Point.ORIGIN) < 2 * diagram.radius() + 4) {
                    return false;
                }
            }
        }
        return true;
    }

    /** An edge that ran through another vertex would seem to end there, so it bends by as little as gets it past. */
    private static Polyline clearOfOtherDots(Edge edge, Diagram diagram) {
        Polyline straight = diagram.line(edge);
        Point along = straight.at(1).minus(straight.at(0)).times(diagram.radius() / Math.max(1, straight.span()));
        Stream<Polyline> arcs = IntStream.of(2, -2, 3, -3, 4, -4, 6, -6)
                .mapToObj(radii ->
                        Polyline.arc(straight.at(0), straight.at(1), new Point(-along.y(), along.x()).times(radii)));
        return isClear(straight, edge, diagram, 0)
                ? straight
                : arcs.filter(arc -> BOARD.contains(arc.at(0.5)) && isClear(arc, edge, diagram, 0.4 * diagram.radius()))
                        .findFirst()
                        .orElse(straight);
    }

    private static boolean isClear(Polyline line, Edge edge, Diagram diagram, double margin) {
        for (int dot = 0; dot < diagram.dots().size(); dot++) {
            double stretch = diagram.stretch(dot);
            for (double aside = -stretch; aside <= stretch && !edge.touches(dot); aside += Math.max(1, stretch / 2)) {
                if (line.distanceTo(diagram.dots().get(dot).plus(aside, 0)) < diagram.radius() + margin) {
                    return false;
                }
            }
        }
        return true;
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
