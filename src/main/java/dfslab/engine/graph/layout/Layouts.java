package dfslab.engine.graph.layout;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.NamedGraphs;
import dfslab.engine.picture.Point;
import dfslab.engine.text.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lays out graphs. Whatever may take long throws {@link CancellationException} when its thread is interrupted. */
public final class Layouts {
    /** Lessons speak of the left and the right of these graphs, so their places are fixed: x and y of each vertex, in percent. */
    private static final Map<Graph, List<Integer>> FIXED = Map.of(
            NamedGraphs.parse("domino"), List.of(6, 28, 50, 28, 50, 72, 6, 72, 94, 28, 94, 72),
            NamedGraphs.parse("arrows"), List.of(42, 12, 8, 38, 94, 62, 42, 62, 68, 36, 8, 88, 68, 88),
            NamedGraphs.parse("tasks"), List.of(8, 12, 50, 12, 92, 12, 40, 50, 8, 88, 50, 88, 92, 88));

    private Layouts() {}

    /** The centres of a board's cells, row by row. The whole board, to its rim, fits the unit square. */
    public static Layout board(Size size) {
        double cell = 1.0 / Math.max(size.rows(), size.columns());
        Point first = new Point(0.5 - cell * (size.columns() - 1) / 2, 0.5 - cell * (size.rows() - 1) / 2);
        List<Point> points = new ArrayList<>();
        for (int row = 0; row < size.rows(); row++) {
            for (int column = 0; column < size.columns(); column++) {
                points.add(first.plus(column * cell, row * cell));
            }
        }
        return new Layout(points, List.of());
    }

    /** Layers for a tree or a one-way graph without a cycle, a Schlegel diagram for a polyhedral graph, and otherwise the tidiest picture that is found. */
    public static Layout of(Graph graph) {
        List<Integer> fixed = FIXED.get(graph);
        if (fixed != null) {
            return new Layout(
                    IntStream.range(0, graph.size())
                            .mapToObj(vertex ->
                                    new Point(fixed.get(2 * vertex) / 100.0, fixed.get(2 * vertex + 1) / 100.0))
                            .toList(),
                    List.of());
        }
        Optional<Layout> dodecahedron = dodecahedron(graph);
        if (dodecahedron.isPresent()) {
            return dodecahedron.get();
        }
        // A solid keeps its diagram whatever way its edges point, so that it can be folded.
        Optional<List<Point>> layered = Layers.of(graph).filter(any -> !Solid.mayBe(graph));
        if (layered.isPresent()) {
            return new Layout(layered.get(), List.of());
        }
        List<List<Integer>> faces = faces(graph);
        if (faces.isEmpty()) {
            return new Layout(Geometry.fitted(Components.sideBySide(graph, Layouts::connected)), List.of());
        }
        Layout diagram = Schlegel.best(graph, faces);
        return Geometry.isCollapsed(graph, diagram.points())
                ? new Layout(Geometry.fitted(Stress.of(graph)), List.of())
                : diagram;
    }

    /** The symmetric diagram, if the graph is a dodecahedron. This is quick enough for start-up. */
    public static Optional<Layout> dodecahedron(Graph graph) {
        return Dodecahedron.recognise(graph).map(Dodecahedron::layout);
    }

    /**
     * The faces of a polyhedral graph, and none for any other. Each starts at its lowest vertex; larger faces come
     * first, and equal ones in the order of their vertices.
     */
    public static List<List<Integer>> faces(Graph graph) {
        return Dodecahedron.recognise(graph)
                .map(Dodecahedron::faces)
                .orElseGet(() -> Embedding.polyhedralFaces(graph))
                .stream()
                .map(Faces::normalised)
                .sorted(Faces.ORDER)
                .toList();
    }

    /** The diagram seen through one of the {@link #faces}, which may be given from any vertex, either way round. */
    public static Layout schlegel(Graph graph, List<Integer> outerFace) {
        List<List<Integer>> faces = faces(graph);
        if (outerFace.size() < 3 || !faces.contains(Faces.normalised(outerFace))) {
            throw new IllegalArgumentException("Not a face of a polyhedral graph: " + outerFace);
        }
        return Dodecahedron.around(graph, outerFace)
                .map(Dodecahedron::layout)
                .orElseGet(() -> Schlegel.around(graph, faces, outerFace));
    }

    private static List<Point> connected(Graph graph) {
        if (graph.size() < 3 || IntStream.range(0, graph.size()).allMatch(vertex -> graph.degree(vertex) == 2)) {
            return Rings.circle(Components.walk(graph));
        }
        Optional<List<List<Integer>>> faces = Embedding.faces(graph);
        if (faces.isEmpty()) {
            return Rings.of(graph).orElseGet(() -> Spacing.loosened(graph, Stress.of(graph)));
        }
        if (Faces.arePolyhedral(graph, faces.get())) {
            return of(graph).points();
        }
        List<Point> natural = Stress.of(graph);
        List<Point> plane = Geometry.crossings(graph, natural, 1) == 0
                ? Spacing.loosened(graph, natural)
                : PlaneDrawing.of(graph, faces.get());
        return Geometry.isCollapsed(graph, plane) ? natural : plane;
    }
}
