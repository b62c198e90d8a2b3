package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.control.BoardKey;
import dfslab.engine.control.Gestures;
import dfslab.engine.graph.Edge;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.EdgeBoard;
import dfslab.problems.board.EdgeChoice;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Taps where lines cross. */
class CrossingLinesTest {
    @TempDir
    Path folder;

    private Bench app;
    private Gestures gestures;

    private void show(String scene, boolean edits) {
        app = new Bench(folder);
        app.show(scene);
        app.tab().panes().setEditsBoard(edits);
        gestures = app.tab()
                .newControls(new WindowFrontEnd(app.workspace, app.tab()))
                .gestures();
    }

    private Diagram diagram() {
        return ((EdgeBoard) app.tab().board()).diagram();
    }

    private Point middleOf(int one, int other) {
        return diagram().line(one - 1, other - 1).at(0.5);
    }

    private void tap(Point point) {
        gestures.press(point);
        gestures.release(point);
        gestures.hover(null);
        app.rest();
    }

    /** Where the name of each chip stands. */
    private Map<String, Point> chips() {
        Sketch sketch = new Sketch();
        gestures.decorate(sketch);
        Map<String, Point> chips = new LinkedHashMap<>();
        for (Shape shape : sketch.shapes()) {
            if (shape instanceof Shape.Writing name) {
                chips.put(name.text(), name.at());
            }
        }
        return chips;
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "7, 7", "-7, 7", "10, 0", "0, -10"})
    void fourTapsOnTheMiddlesOfTheContestsSegmentsLeave258(double right, double down) {
        show("lock --mode explore", false);
        for (int[] ends : new int[][] {{2, 4}, {2, 5}, {5, 8}, {6, 8}}) {
            tap(middleOf(ends[0], ends[1]).plus(right, down));
            assertThat(chips()).containsKey(ends[0] + "–" + ends[1]);
            tap(chips().get(ends[0] + "–" + ends[1]));
            assertThat(chips()).isEmpty();
        }
        assertThat(app.frame().value()).contains(BigInteger.valueOf(258));
    }

    @Test
    void aTapThatIsPlainlyOnOneLineDoesNotAsk() {
        show("lock", false);
        tap(middleOf(1, 2));
        tap(diagram().line(1, 4).at(0.3));
        assertThat(app.line()).isEqualTo("lock --seen 1-2,2-5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cycles", "cut", "cut --size 10x10", "cycles --graph grid:12x12"})
    void aBoardWithoutCrossingsNeverAsksAtTheMiddleOfALine(String scene) {
        Diagram diagram = ((EdgeBoard) Samples.drawing(Samples.question(scene))).diagram();
        assertThat(diagram.lines())
                .allSatisfy((edge, line) ->
                        assertThat(diagram.edgesAt(line.at(0.5))).containsExactly(edge));
    }

    @Test
    void aSecondTapElsewhereOrEscapeOnlyDismissesTheChips() {
        show("lock", false);
        for (Point elsewhere :
                List.of(middleOf(2, 4), middleOf(8, 9), diagram().dots().get(8))) {
            tap(middleOf(2, 4));
            assertThat(chips()).containsOnlyKeys("1–5", "2–4");
            tap(elsewhere);
            assertThat(chips()).isEmpty();
        }
        tap(middleOf(2, 4));
        assertThat(gestures.take(BoardKey.ESCAPE)).isTrue();
        assertThat(chips()).isEmpty();
        assertThat(app.line()).isEqualTo("lock");
    }

    private Point crossing() {
        return diagram().lines().values().stream()
                .flatMap(line -> IntStream.range(30, 70).mapToObj(part -> line.at(part / 100.0)))
                .filter(point -> diagram().dotAt(point).isEmpty()
                        && diagram().edgesAt(point).size() > 1)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cycles --graph complete:6", "cycles --solid"})
    void aGraphAndASolidAskToo(String scene) {
        show(scene, false);
        Point crossing = crossing();
        Edge meant = diagram().edgesAt(crossing).get(1);
        tap(crossing);
        tap(chips().get(((HasMarks) app.tab().question()).labelOf(meant)));
        assertThat(((HasMarks) app.tab().question()).marks().seen()).containsExactly(meant);
    }

    @Test
    void deletingAnEdgeAsksToo() {
        show("cycles --graph complete:6", true);
        Point crossing = crossing();
        Edge meant = diagram().edgesAt(crossing).get(1);
        gestures.pressOther(crossing);
        tap(chips().get(((HasMarks) app.tab().question()).labelOf(meant)));
        assertThat(((HasMarks) app.tab().question()).edges()).hasSize(14).doesNotContain(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock", "lock --size 4x4", "cycles --graph complete:12"})
    void everyChipFitsAFingerOnASmallBoardAndLiesInsideIt(String scene) {
        HasMarks question = (HasMarks) Samples.question(scene);
        Diagram diagram = ((EdgeBoard) Samples.drawing(question)).diagram();
        double finger = 44 * Drawing.SIDE / 250;
        Box board = new Box(0, 0, Drawing.SIDE, Drawing.SIDE);
        assertThat(diagram.lines()).allSatisfy((edge, line) -> {
            Point at = line.at(0.5);
            EdgeChoice choice = EdgeChoice.among(diagram.edgesAt(at), at, question::labelOf);
            assertThat(choice.chips()).anyMatch(chip -> chip.edge().equals(edge));
            assertThat(choice.chips()).allSatisfy(chip -> {
                Box box = chip.box();
                assertThat(Math.min(box.width(), box.height())).isGreaterThanOrEqualTo(finger);
                assertThat(List.of(
                                new Point(box.x(), box.y()), new Point(box.x() + box.width(), box.y() + box.height())))
                        .allMatch(board::contains);
                assertThat(chip.label()).isEqualTo(question.labelOf(chip.edge()));
                assertThat(choice.edgeAt(box.centre())).contains(chip.edge());
            });
        });
    }
}
