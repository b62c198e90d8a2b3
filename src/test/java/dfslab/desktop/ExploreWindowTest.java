package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.desktop.kit.PictureView;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.teach.command.Command;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The window as a first launch has it. */
class ExploreWindowTest extends WindowRig {
    @Override
    boolean beginsInWatch() {
        return false;
    }

    private List<Shape> shapesOf(String id) {
        return ((PictureView) find(id).orElseThrow()).picture().shapes();
    }

    /** The numbers under the tiles of the results. */
    private List<String> listed() {
        return shapesOf("matches").stream()
                .filter(Shape.Inset.class::isInstance)
                .flatMap(tile -> ((Shape.Inset) tile).shapes().stream())
                .filter(Shape.Writing.class::isInstance)
                .map(label -> ((Shape.Writing) label).text())
                .toList();
    }

    @Test
    void fourClicksAndPlayDrawAndListTheResultsInTurn() {
        assertThat(read(() -> text("question-text"))).contains("How many could it be?");
        assertThat(read(() -> find("board").orElseThrow().getLayoutBounds().getHeight()))
                .isGreaterThan(550);
        clickEdge(2, 4);
        clickEdge(2, 5);
        clickEdge(5, 8);
        clickEdge(6, 8);
        assertThat(read(() -> text("count") + " " + text("sentence")))
                .startsWith("258 The thicker a line, the more of the 258");
        assertThat(read(this::listed)).hasSizeGreaterThan(20);
        chooseText("speed-name", "1 solution / 5 s");
        // It plays slowly and every frame is noted, so that a busy machine cannot make the test miss one.
        Set<String> frames = Collections.synchronizedSet(new LinkedHashSet<>());
        onUi(() -> stage.getScene().addPostLayoutPulseListener(() -> {
            if (text("sentence").startsWith("Pattern")) {
                boolean whole = shapesOf("board").stream()
                        .anyMatch(shape -> shape instanceof Shape.Line line && line.role() == Role.FOUND);
                frames.add(text("sentence")
                        + (tab().motion().isPlaying() ? " drawing " : whole ? " held " : " lost ")
                        + listed());
            }
        }));
        click("command-play");
        await(() -> List.copyOf(frames), noted -> noted.size() >= 6);
        assertThat(List.copyOf(frames))
                .startsWith(
                        "Pattern 1 of 258:  1 4 2 5 8 6 drawing []", "Pattern 1 of 258:  1 4 2 5 8 6 held [1]",
                        "Pattern 2 of 258:  1 4 2 5 8 6 3 drawing [1]", "Pattern 2 of 258:  1 4 2 5 8 6 3 held [1, 2]",
                        "Pattern 3 of 258:  1 4 2 5 8 6 3 7 drawing [1, 2]",
                                "Pattern 3 of 258:  1 4 2 5 8 6 3 7 held [1, 2, 3]");
        click("command-play");
        await(this::listed, all -> all.size() > 20);
    }

    @Test
    void theArrowsAndTheSliderRunOverSolutions() {
        click("tab-cycles");
        press(KeyCode.RIGHT, KeyCode.RIGHT);
        awaitText("sentence", "Route 2 of 60");
        Slider slider = node("solutions", Slider.class);
        onUi(() -> slider.setValue(60));
        awaitText("sentence", "Route 60 of 60");
        click("mode-watch");
        awaitText("sentence", "joins 1. Route 60 of 60");
        click("mode-explore");
        click("explore-to-rest");
        awaitText("sentence", "Choose a line");
    }

    @Test
    void anEdgeOfTheGridIsMarkedWithItsTwin() {
        click("tab-cut");
        click(() -> onBoard(diagram().line(40, 41).at(0.5)));
        awaitCount("120");
        awaitText("count-caption", "of 1,018 cuts: with marks");
        assertThat(read(this::line)).isEqualTo("cut --seen a2-b2 --mode explore");
        click("marks-clear");
        awaitCount("509");
    }

    @Test
    void aDotIsMarkedByTwoClicksAndNoMessageMovesAControl() {
        Supplier<List<Point2D>> places =
                () -> Stream.of("marks-clear", "lock-by-length", "side-more", "board", "command-play")
                        .map(id -> find(id).orElseThrow().localToScene(0, 0))
                        .toList();
        List<Point2D> before = read(places);
        clickDot(5);
        clickDot(5);
        awaitCount("366,248");
        IntStream.of(1, 2, 3).forEach(dot -> clickEdge(dot, 5));
        awaitText("why", "Three seen lines meet at 5");
        assertThat(read(places)).isEqualTo(before);
    }

    @Test
    void theLinkStartsTheFirstLessonAndClosingItComesBack() {
        click("side-first-lesson");
        awaitText("lesson-place", "1 / ");
        awaitRest();
        run(Command.CLOSE_LESSON);
        await(this::line, "lock --mode explore"::equals);
    }
}
