package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.desktop.pane.BoardView;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Path;
import dfslab.engine.text.Message;
import dfslab.teach.command.Command;
import dfslab.teach.player.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class PuzzlesWindowTest extends WindowRig {
    @Test
    void markingSegmentsCountsLiveAndCanBeUndone() {
        awaitCount("389,112");
        clickEdge(2, 4);
        assertThat(read(() -> text("count"))).as("in the frame after the click").isNotIn("389,112", "…");
        clickDot(2);
        clickDot(5);
        robot.drag(read(() -> onBoard(diagram().dots().get(7))))
                .dropTo(read(() -> onBoard(diagram().dots().get(4))));
        clickEdge(8, 6);
        awaitCount("258");
        clickEdge(5, 6);
        awaitCount("0");
        awaitText("why", "Three seen lines meet at 5");
        clickEdge(5, 6);
        await(() -> line(), line -> line.endsWith("--unseen 5-6"));
        run(Command.UNDO);
        run(Command.UNDO);
        awaitCount("258");
        run(Command.REDO);
        awaitCount("0");
    }

    @Test
    void hoveringShowsWhatWouldBeLeft() {
        robot.moveTo(read(() -> onBoard(diagram().line(0, 2).at(0.5))));
        await(
                () -> ((BoardView) find("board").orElseThrow()).picture().toString(),
                shapes -> shapes.contains("1–3 is in 44,536 of 389,112"));
    }

    @Test
    void segmentsCanBeMarkedFromTheKeyboardAlone() {
        press(KeyCode.ENTER);
        press(KeyCode.ENTER, KeyCode.RIGHT, KeyCode.ENTER);
        awaitCount("86,405");
        awaitRest();
        assertThat(stepNumber()).as("while the arrows move the cursor").isZero();
        press(KeyCode.ESCAPE, KeyCode.RIGHT);
        assertThat(stepNumber()).isEqualTo(1);
    }

    @Test
    void tabGoesRoundEveryControlAndBackToTheBoard() {
        Set<String> visited = new HashSet<>();
        for (int presses = 0; presses < 60 && !visited.contains("board"); presses++) {
            onUi(() -> stage.getScene()
                    .getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false)));
            visited.add(read(() -> stage.getScene().getFocusOwner().getId()));
        }
        assertThat(visited).contains("code", "tree", "strip-results", "speed-name", "open-mistake", "board");
    }

    @Test
    void theLastOfAllResultsCanBeReached() {
        click("strip-results");
        enter("results-go-to", "389,112");
        fire("results-go-to");
        awaitText("sentence", "Pattern 389,112 of 389,112");
        press(KeyCode.UP);
        awaitText("sentence", "Pattern 389,111");
        enter("results-go-to", "389113");
        fire("results-go-to");
        awaitText("notice", "from 1 to 389,112");
    }

    @Test
    void pastedJudgeInputOffersItsCasesAndBadInputChangesNothing() {
        paste(Samples.text("lock-judge.in"));
        click("open-options");
        chooseText("side-case", Message.of("side.case-of", 3, 3).toString());
        awaitCount("258");
        paste("1\n1\n4 12\n");
        awaitText("notice", "line 3");
        awaitCount("258");
    }

    @Test
    void routesCanBeSteppedThroughFromAnyStart() {
        click("tab-cycles");
        awaitCount("60");
        clickDot(5);
        awaitText("count-caption", "from vertex 5");
        awaitRest();
        for (String expected : Samples.text("cycles-judge.out").lines().toList()) {
            run(Command.NEXT_SOLUTION);
            assertThat(read(() -> tab().question()
                            .notation()
                            .judgeLine(
                                    tab().search().player().position().tally().solutions(),
                                    tab().activity().step().path())))
                    .contains(expected);
        }
        click("open-options");
        click("choose-once");
        awaitCount("30");
        clickEdge(1, 2);
        awaitCount("20");
    }

    @Test
    void aDraggedVertexMovesWithoutRestartingTheSearch() {
        show("cycles --step 100");
        robot.drag(read(() -> onBoard(diagram().dots().get(0)))).dropTo(read(() -> onBoard(new Point(60, 40))));
        await(() -> diagram().dots().get(0).distanceTo(new Point(60, 40)), distance -> distance < 6);
        assertThat(stepNumber()).isEqualTo(100);
    }

    @Test
    void aGraphFileOpensOnItsTabAndAPlainReasonIsGivenAtOnce() throws IOException {
        paste("1\n1\n1 12");
        awaitText("notice", "line 3");
        picked = Files.writeString(folder.resolve("kite.dot"), "graph { a -- b -- c -- a; c -- tail }");
        run(Command.OPEN);
        awaitCount("0");
        awaitText("why", "tail");
        assertThat(read(() -> text("notice"))).doesNotContain("line 3");
    }

    @Test
    void findingAllCutsReaches509() {
        click("tab-cut");
        click("strip-results");
        click("command-find-all");
        awaitText("results-summary", "509 of 509 reached");
        awaitText("sentence", "509 solutions in 3,554 steps");
        click("open-options");
        click("choose-nothing");
        awaitCount("2,036");
        click("choose-half-turn");
        awaitCount("1,018");
        click("choose-reflection");
        awaitCount("255");
        awaitRest();
        clickCell("results", 4);
        awaitText("sentence", "Cut 5 of 255");
        press(KeyCode.X);
        assertThat(read(() -> tab().motion().isPlaying())).isTrue();
    }

    @Test
    void aSearchCanBeLeftReplacedAndCancelledInMidRun() {
        show("lock --size 4");
        awaitCount("4,350,069,823,024");
        press(KeyCode.F);
        await(() -> tab().search().player().position().tally().solutions(), found -> found > 1000);
        click("tab-cut");
        awaitCount("509");
        assertThat(stepNumber()).isZero();
        click("tab-lock");
        assertThat(read(() -> tab().search().player().motion())).isEqualTo(Player.Motion.FINDING_ALL);
        click("open-options");
        chooseText("lock-first-dot", "16");
        await(() -> tab().activity().step().path(), path -> path.length() > 8 && path.get(0) == 15);
        click("command-play");
        await(() -> tab().activity().isMoving(), moving -> !moving);
        long stopped = stepNumber();
        awaitRest();
        assertThat(stepNumber()).isEqualTo(stopped);
    }

    @Test
    void aCountThatCannotFinishIsNeverShownAsANumberAndCanBeCancelled() {
        onUi(() -> workspace.importer().openScene("cycles --graph complete:60"));
        awaitText("why", "estimated to take years");
        awaitCount("?");
        click("count-retry");
        awaitText("count-caption", "Counting");
        awaitCount("…");
        press(KeyCode.RIGHT, KeyCode.RIGHT);
        awaitText("sentence", "1 → 2 is taken");
        run(Command.CANCEL);

        awaitText("why", "cancelled");
        awaitText("status", "cancelled");
        click("status-resume");
        awaitText("count-caption", "Counting");
    }

    @Test
    void permutationsOpenFromMoreProblemsAndAreClosedAgain() {
        assertThat(read(() -> find("tab-permutations"))).isEmpty();
        click("tabs-more");
        fire("open-permutations");
        awaitCount("6");
        click("open-options");
        enter("permutations-items", "a, b, b, c");
        fire("permutations-items");
        awaitCount("12");
        chooseText("permutations-length", "2 of the 4 items");
        awaitCount("7");
        clickMove(1);
        awaitCount("3");
        clickMove(1);
        awaitCount("7");
        click("open-options");
        enter("permutations-items", "abc");
        fire("permutations-items");
        awaitText("notice", "would be a single item");
        click("mode-try");
        clickMove(2);
        awaitText("sentence", "the equal item b is still unused");
        clickMove(3);
        clickMove(0);
        awaitText("sentence", "Solved! Every slot is filled: c a.");
        click("close-permutations");
        awaitCount("509");
        assertThat(read(() -> find("tab-permutations"))).isEmpty();
    }

    private void clickMove(int move) {
        click(() -> onBoard(
                tab().board().targets(tab().activity().step().call().path()).get(move)));
    }

    @Test
    void aProblemWithRulesAloneHasEveryModeAndHidesTheRest() {
        closeWindow();
        open(Samples.WITH_STAIRS);
        paste("stairs");
        awaitCount("7");
        assertThat(read(() -> find("code"))).isEmpty();
        assertThat(read(() -> Stream.of(Command.RUN, Command.CHECK, Command.COPY_PROGRAM, Command.SHOW_CODE)
                        .filter(window.actions()::isEnabled)
                        .toList()))
                .isEmpty();
        click("strip-results");
        clickCell("results", 1);
        awaitText("sentence", "At the top. Climb 2 of 7.");
        click("mode-try");
        IntStream.of(1, 3).forEach(this::clickMove);
        awaitText("sentence", "Solved!");
        paste("stairs --mode predict");
        click(() -> onBoard(tab().board().targets(Path.EMPTY).get(3)));
        awaitText("sentence", "Right!");
    }
}
