package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.desktop.kit.PictureView;
import dfslab.desktop.pane.TreePane;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Position;
import dfslab.engine.text.Numbers;
import dfslab.teach.command.Command;
import dfslab.teach.tree.TreeFigure;
import java.util.function.Function;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DebuggerWindowTest extends WindowRig {
    @Test
    void scrubbingMovesEveryPaneToOneStep() {
        PictureView track = node("timeline", PictureView.class);
        robot.drag(read(() -> track.onScreen(new Point(12, 20))))
                .dropTo(read(() -> track.onScreen(track.room().centre())));
        await(() -> tab().search().player().position().number(), step -> Math.abs(step - 2_142_045) < 60_000);
        frame();
        Position position = read(() -> tab().search().player().position());
        run(Command.SHOW_RESULTS);
        awaitText("step", Numbers.grouped(position.number()) + " of 4,284,091");
        awaitText("results-summary", Numbers.grouped(position.tally().solutions()) + " of 389,112");
        awaitText("found-so-far", Numbers.grouped(position.tally().solutions()));
        assertThat(read(() -> ((TreePane) find("tree").orElseThrow()).spots()))
                .anyMatch(spot ->
                        spot.node().step().path().equals(position.step().call().path()));
        press(KeyCode.RIGHT, KeyCode.LEFT, KeyCode.LEFT);
        assertThat(stepNumber()).isEqualTo(position.number() - 1);
    }

    @Test
    void playingStopsAtABreakpointInEitherDirection() {
        clickCell("code", 7);
        chooseText("speed-name", "Full speed");
        choose("code-language", CodeLanguage.PYTHON);
        click("command-play");
        awaitText("sentence", "which is not visited yet");
        long first = stepNumber();
        press(KeyCode.SPACE);
        await(() -> tab().search().player().position().number(), step -> step > first);
        awaitRest();
        run(Command.REVERSE);
        await(() -> tab().search().player().position().number(), step -> step == first);
    }

    @Test
    void theTreeUnfoldsAndAClickGoesThere() {
        show("cut --at enter:U --show big-tree,stack");
        TreePane tree = node("tree", TreePane.class);
        Function<String, TreeFigure.Spot> spot = walk -> tree.spots().stream()
                .filter(each -> tab().question()
                        .notation()
                        .path(each.node().step().path())
                        .equals(walk))
                .findFirst()
                .orElseThrow();
        click(() -> tree.onScreen(spot.apply("UR").handle().centre()));
        click(() -> tree.onScreen(spot.apply("URD").box().centre()));
        await(() -> line(), line -> line.contains("enter:URD "));
        clickCell("stack", 2);
        await(() -> line(), line -> line.contains("enter:U "));
    }

    @Test
    void aClickInTheOverviewGoesThere() {
        show("lock --show overview");
        PictureView chart = node("overview", PictureView.class);
        await(() -> chart.picture().backdrop().size(), shapes -> shapes > 100);
        click(() -> chart.onScreen(new Point(chart.picture().width() / 2, 80)));
        awaitText("sentence", "starts at dot 5");
    }

    @Test
    void pruningSavesCallsAndKeepsTheCount() {
        click("tab-cycles");
        click("open-pruning");
        org.controlsfx.control.ToggleSwitch rule = node("prune-dead-end", org.controlsfx.control.ToggleSwitch.class);
        onUi(rule::fire);
        awaitRest();
        awaitText("calls-without", "12,538");
        assertThat(Integer.parseInt(read(() -> text("calls-with")).replace(",", "")))
                .isLessThan(3000);
        awaitCount("60");
    }

    @Test
    void goesToATypedStep() {
        run(Command.GO_TO_STEP);
        enter("number", "9999999");
        fire("dialog-ok");
        awaitText("number-problem", "4,284,091");
        enter("number", "2,142,045");
        fire("dialog-ok");
        await(() -> line(), "lock --at leave:5,4"::equals);
    }
}
