package dfslab.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.NamedGraphs;
import dfslab.engine.graph.layout.Layouts;
import dfslab.engine.graph.layout.Solid;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Foldable;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.EdgeBoard;
import dfslab.problems.cycles.CyclesQuestion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolidTest {
    @ParameterizedTest
    @CsvSource({
        "tetrahedron, 1e-6",
        "cube, 1e-6",
        "octahedron, 1e-6",
        "dodecahedron, 1e-6",
        "icosahedron, 1e-6",
        "football, 0.2"
    })
    void underAnyNumberingItsEdgesAreEquallyLongAndItsFacesFlat(String name, double tolerance) {
        Graph plain = NamedGraphs.parse(name);
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, plain.size()).boxed().toList());
        Collections.shuffle(numbers, new Random(2));
        Graph graph = Graph.numbered(
                plain.size(),
                plain.edges().stream()
                        .map(edge -> Edge.of(numbers.get(edge.low()), numbers.get(edge.high())))
                        .toList());
        Solid solid = Solid.of(graph, Layouts.of(graph)).orElseThrow();
        DoubleSummaryStatistics lengths = graph.edges().stream()
                .mapToDouble(edge -> Math.acos(
                        solid.corners().get(edge.low()).dot(solid.corners().get(edge.high()))))
                .summaryStatistics();
        assertThat(lengths.getMax() / lengths.getMin() - 1).isLessThan(tolerance);
        for (List<Integer> face : solid.faces()) {
            DoubleSummaryStatistics heights = face.stream()
                    .mapToDouble(vertex -> solid.corners().get(vertex).dot(solid.normal(face)))
                    .summaryStatistics();
            assertThat(heights.getMax() - heights.getMin()).isLessThan(1e-6);
        }
    }

    @Test
    void aPrismOfTwentyVerticesIsNoDodecahedron() {
        Graph prism = Graph.numbered(
                20,
                IntStream.range(0, 10)
                        .boxed()
                        .flatMap(at -> Stream.of(
                                Edge.of(at, (at + 1) % 10), Edge.of(10 + at, 10 + (at + 1) % 10), Edge.of(at, 10 + at)))
                        .toList());
        assertThat(Solid.of(prism, Layouts.of(prism))).isEmpty();
    }

    @Test
    void theFoldBeginsAsTheDiagramAndMovesNoVertexFarInAFrame() {
        Drawing flat = Samples.drawing(CyclesQuestion.DEFAULT);
        List<Diagram> frames = IntStream.rangeClosed(0, 96)
                .mapToObj(frame ->
                        ((EdgeBoard) Foldable.foldingOf(flat).orElseThrow().apply(frame / 96.0)).diagram())
                .toList();
        assertThat(frames.get(0).dots()).isEqualTo(((EdgeBoard) flat).diagram().dots());
        assertThat(frames.get(0).depth().edges()).isEmpty();
        for (int frame = 1; frame < frames.size(); frame++) {
            for (int dot = 0; dot < 20; dot++) {
                assertThat(frames.get(frame)
                                .dots()
                                .get(dot)
                                .distanceTo(frames.get(frame - 1).dots().get(dot)))
                        .isLessThan(6);
            }
        }
        Diagram solid = frames.get(96);
        assertThat(solid.depth().dots()).isNotEmpty();
        IntStream.range(0, 20)
                .forEach(dot -> assertThat(solid.dotAt(solid.dots().get(dot))).hasValue(dot));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cycles --solid", "cycles --graph cube --solid --turn 200:-15 --goal path --end 2"})
    void aSolidTravelsInAScene(String line) {
        assertThat(Samples.SCENES.write(Samples.scene(line))).isEqualTo(line);
    }
}
