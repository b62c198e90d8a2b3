package dfslab.engine.graph.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.NamedGraphs;
import dfslab.engine.graph.text.EdgeList;
import dfslab.engine.picture.Point;
import dfslab.engine.text.Size;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutsTest {
    @Provide
    Arbitrary<String> polyhedra() {
        return Arbitraries.of(
                "tetrahedron",
                "cube",
                "octahedron",
                "dodecahedron",
                "icosahedron",
                "truncated-icosahedron",
                "herschel",
                "tutte");
    }

    @Property(tries = 200, seed = "1")
    void anyFaceUnderAnyNumberingGivesAReadableDiagram(@ForAll("polyhedra") String name, @ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = renumbered(NamedGraphs.parse(name), random);
        List<List<Integer>> faces = Layouts.faces(graph);
        assertThat(faces).hasSize(2 - graph.size() + graph.edges().size());
        List<Integer> face = faces.get(random.nextInt(faces.size()));
        Layout layout = Layouts.schlegel(graph, face);
        assertThat(layout.outerFace()).isEqualTo(face);
        assertThat(crossings(graph, layout)).isZero();
        assertThat(closestPair(layout)).isGreaterThan(0.05);
        assertThat(Layouts.dodecahedron(graph).isPresent()).isEqualTo(name.equals("dodecahedron"));
    }

    @Test
    void theDodecahedronHasOneOnTopAndRunsClockwise() {
        Layout layout = Layouts.of(NamedGraphs.parse("dodecahedron"));
        assertThat(layout.outerFace()).containsExactly(0, 1, 2, 3, 4);
        assertThat(layout.points().get(0).x()).isCloseTo(0.5, within(1e-9));
        assertThat(layout.points().get(0).y()).isLessThan(0.05);
        assertThat(layout.points().get(1).x()).isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dodecahedron", "icosahedron", "truncated-icosahedron", "petersen"})
    void aSymmetricGraphIsItsOwnMirrorImage(String name) {
        List<Point> points = Layouts.of(NamedGraphs.parse(name)).points();
        assertThat(points)
                .allMatch(point -> points.stream()
                        .anyMatch(other -> other.distanceTo(new Point(1 - point.x(), point.y())) < 1e-4));
    }

    @Property(tries = 200, seed = "1")
    void aPlanarGraphHasNoCrossingsAndFacesOnlyIfItIsThreeConnected(@ForAll long seed) {
        Random random = new Random(seed);
        Graph whole = renumbered(NamedGraphs.parse(random.nextBoolean() ? "icosahedron" : "herschel"), random);
        double share = Math.pow(random.nextDouble(), 2);
        Graph graph = whole.without(whole.edges().stream()
                .filter(edge -> random.nextDouble() < share)
                .toList());
        Layout layout = Layouts.of(graph);
        assertThat(crossings(graph, layout)).isZero();
        assertThat(closestPair(layout)).isGreaterThan(0.03);
        assertThat(!Layouts.faces(graph).isEmpty()).isEqualTo(isThreeConnected(graph));
    }

    @Test
    void twoSolidsThatShareAnEdgeAreNoPolyhedron() {
        Graph graph = EdgeList.parse("1-2-3-4-1-3,2-4,1-5-6-2-5,1-6").graph();
        assertThat(Layouts.faces(graph)).isEmpty();
        assertThat(crossings(graph, Layouts.of(graph))).isZero();
    }

    @Test
    void aLongTubeDoesNotShrinkToAPoint() {
        List<Edge> edges = new ArrayList<>(NamedGraphs.parse("grid:60x5").edges());
        IntStream.range(0, 60).forEach(ring -> edges.add(Edge.of(5 * ring, 5 * ring + 4)));
        Graph tube = Graph.numbered(300, edges);
        Layout layout = Layouts.of(tube);
        assertThat(layout.outerFace()).hasSize(5);
        assertThat(crossings(tube, layout)).isZero();
        assertThat(closestPair(layout)).isGreaterThan(0.001);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "grid:1",
                "grid:1x2",
                "grid:1x3",
                "grid:2",
                "petersen",
                "heawood",
                "complete:7",
                "hypercube:4",
                "hypercube:5",
                "knight:3",
                "knight:5x6"
            })
    void otherGraphsGetAStableLayoutWithNoVertexOnAnEdge(String name) {
        Graph graph = NamedGraphs.parse(name);
        Layout layout = Layouts.of(graph);
        assertThat(layout).isEqualTo(Layouts.of(graph));
        assertThat(layout.outerFace()).isEmpty();
        assertThat(layout.points())
                .hasSize(graph.size())
                .allMatch(point -> point.x() >= 0 && point.x() <= 1 && point.y() >= 0 && point.y() <= 1);
        for (Edge edge : graph.edges()) {
            IntStream.range(0, graph.size())
                    .filter(vertex -> !edge.touches(vertex))
                    .mapToObj(layout.points()::get)
                    .forEach(point -> assertThat(line(edge, layout).ptSegDist(point.x(), point.y()))
                            .isGreaterThan(0.005));
        }
    }

    @Test
    void aBoardIsCentred() {
        assertThat(Layouts.board(new Size(1, 2)).points()).containsExactly(new Point(0.25, 0.5), new Point(0.75, 0.5));
    }

    @Test
    void anInterruptStopsALayout() {
        Graph graph = NamedGraphs.parse("knight:30");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Layouts.of(graph)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static Graph renumbered(Graph graph, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, graph.size()).boxed().toList());
        Collections.shuffle(numbers, random);
        return Graph.numbered(
                graph.size(),
                graph.edges().stream()
                        .map(edge -> Edge.of(numbers.get(edge.low()), numbers.get(edge.high())))
                        .toList());
    }

    private static boolean isThreeConnected(Graph graph) {
        for (int one = 0; one < graph.size(); one++) {
            for (int other = 0; other < one; other++) {
                Set<Integer> seen = new HashSet<>(List.of(one, other));
                visit(
                        graph,
                        IntStream.range(0, 3)
                                .filter(vertex -> !seen.contains(vertex))
                                .min()
                                .orElseThrow(),
                        seen);
                if (seen.size() < graph.size()) {
                    return false;
                }
            }
        }
        return true;
    }

    private static void visit(Graph graph, int vertex, Set<Integer> seen) {
        if (seen.add(vertex)) {
            graph.neighbours(vertex).forEach(next -> visit(graph, next, seen));
        }
    }

    private static long crossings(Graph graph, Layout layout) {
        return graph.edges().stream()
                .flatMap(edge -> graph.edges().stream()
                        .filter(other -> !edge.touches(other.low())
                                && !edge.touches(other.high())
                                && meet(line(edge, layout), line(other, layout))))
                .count();
    }

    /** Rounding can make segments that lie apart on one line seem to intersect, so their boxes must meet too. */
    private static boolean meet(Line2D one, Line2D other) {
        Rectangle2D box = one.getBounds2D();
        box.setRect(box.getX() - 1e-9, box.getY() - 1e-9, box.getWidth() + 2e-9, box.getHeight() + 2e-9);
        return one.intersectsLine(other) && box.intersectsLine(other);
    }

    private static Line2D line(Edge edge, Layout layout) {
        Point low = layout.points().get(edge.low());
        Point high = layout.points().get(edge.high());
        return new Line2D.Double(low.x(), low.y(), high.x(), high.y());
    }

    private static double closestPair(Layout layout) {
        List<Point> points = layout.points();
        return IntStream.range(0, points.size())
                .boxed()
                .flatMapToDouble(at -> points.subList(0, at).stream().mapToDouble(points.get(at)::distanceTo))
                .min()
                .orElseThrow();
    }
}
