package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.desktop.model.OwnBoards;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.NamedGraphs;
import dfslab.engine.picture.Point;
import dfslab.problems.graph.GraphEdit;
import dfslab.teach.command.Command;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class GraphWindowTest extends WindowRig {
    @Override
    boolean beginsInWatch() {
        return false;
    }

    private void drag(Supplier<Point> from, Supplier<Point> to) {
        robot.moveTo(read(() -> onBoard(from.get())), org.testfx.robot.Motion.DIRECT)
                .press(MouseButton.PRIMARY);
        robot.moveTo(read(() -> onBoard(to.get())), org.testfx.robot.Motion.DIRECT)
                .release(MouseButton.PRIMARY);
        frame();
    }

    private void beginDrawing() {
        click("tab-cycles");
        click("graph-draw");
        click("graph-edit-clear");
        awaitCount("0");
        assertThat(read(() -> find("chips")))
                .as("the marks, whose room the tools have taken")
                .isEmpty();
    }

    @Test
    void k4IsDrawnByMouseAndAMarkedEdgeIsDeletedAndComesBack() {
        beginDrawing();
        for (Point place : List.of(new Point(0.81, 0.21), new Point(0.79, 0.8), new Point(0.2, 0.81))) {
            click(() -> onBoard(GraphEdit.toBoard(place)));
        }
        for (Edge edge : NamedGraphs.parse("complete:4").edges()) {
            drag(() -> diagram().dots().get(edge.low()), () -> diagram().dots().get(edge.high()));
        }
        awaitCount("6");
        assertThat(read(this::line)).contains("--place 1@20:20,2@80:20,3@80:80,4@20:80");
        click("graph-draw");
        clickEdge(1, 2);
        awaitCount("4");
        click("graph-draw");
        robot.moveTo(read(() -> onBoard(diagram().line(0, 1).at(0.5))), org.testfx.robot.Motion.DIRECT)
                .clickOn(MouseButton.SECONDARY);
        awaitCount("2");
        assertThat(read(this::line)).doesNotContain("1-2");
        run(Command.UNDO);
        awaitCount("4");
        assertThat(read(this::line)).contains("--seen 1-2");
    }

    @Test
    void aGraphIsDrawnByKeyboardAndStaysInTheMenu() {
        beginDrawing();
        onUi(() -> tab().editor()
                .change(Samples.scene("cycles --edges 1-2 --place 1@50:50,2@65:50")
                        .setup()));
        robot.moveTo(read(() -> onBoard(GraphEdit.toBoard(new Point(0.5, 0.65)))), org.testfx.robot.Motion.DIRECT);
        press(KeyCode.ENTER, KeyCode.ENTER, KeyCode.UP, KeyCode.UP, KeyCode.UP, KeyCode.ENTER);
        press(
                KeyCode.RIGHT,
                KeyCode.RIGHT,
                KeyCode.RIGHT,
                KeyCode.ENTER,
                KeyCode.LEFT,
                KeyCode.LEFT,
                KeyCode.LEFT,
                KeyCode.DOWN,
                KeyCode.DOWN,
                KeyCode.DOWN,
                KeyCode.ENTER);
        awaitCount("2");
        press(KeyCode.ENTER, KeyCode.ENTER);
        enter("number", "home");
        fire("dialog-ok");
        await(this::line, line -> line.contains("home@50:65"));
        String drawn = read(this::line);
        ComboBox<?> menu = node("graph-graph", ComboBox.class);
        onUi(() -> menu.getSelectionModel().select(menu.getItems().size() - NamedGraphs.EXAMPLES.size() + 1));
        await(this::line, line -> line.contains("domino"));
        frame();
        onUi(() -> menu.getSelectionModel().select(0));
        await(this::line, drawn::equals);
    }

    @Test
    void theSolidIsTurnedByDraggingAndItsEdgesAreStillMarked() {
        click("tab-cycles");
        click("graph-fold");
        await(() -> tab().motion().isMoving(), moving -> !moving);
        drag(() -> new Point(10, 10), () -> new Point(40, 10));
        await(this::line, line -> line.contains("--solid --turn"));
        clickEdge(17, 18);
        awaitCount("40");
    }

    @Test
    void theCursorSurvivesASmallerBoard() {
        click("tab-cycles");
        onUi(() -> find("board").orElseThrow().requestFocus());
        press(KeyCode.ENTER, KeyCode.LEFT);
        paste("cycles --graph cube --mode explore");
        press(KeyCode.UP, KeyCode.RIGHT, KeyCode.ENTER, KeyCode.ENTER);
        await(this::line, scene -> scene.startsWith("cycles --graph cube --start"));
    }

    @Test
    void aDrawingIsRenamedAndEnterDoesNotRemoveIt() {
        beginDrawing();
        fire("boards-rename");
        enter("number", "Week 3");
        click("dialog-ok");
        fire("boards-remove");
        Node cancel = node("dialog-close", Node.class);
        assertThat(read(() -> cancel.getScene().getFocusOwner())).isSameAs(cancel);
        assertThat(read(() -> workspace.ownBoards().all()))
                .map(OwnBoards.Entry::name)
                .contains("Week 3");
    }
}
