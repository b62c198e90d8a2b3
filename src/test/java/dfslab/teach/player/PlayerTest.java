package dfslab.teach.player;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.ManualBackground;
import dfslab.Samples;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Listing;
import dfslab.engine.question.Question;
import dfslab.engine.search.Position;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.SharedIndex;
import dfslab.engine.text.Message;
import dfslab.engine.work.Scheduler;
import dfslab.problems.cut.CutQuestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    private static final Question CUT = CutQuestion.DEFAULT;

    private final List<Message> notices = new ArrayList<>();
    private final ManualBackground background = new ManualBackground();

    private Player player(boolean withCensus) {
        Player player = new Player(
                CUT,
                SharedIndex.none(),
                new Scheduler(background, 1 << 30, () -> {}).newScope(),
                background,
                notices::add);
        if (!withCensus) {
            player.census().pause();
        }
        background.finishAll();
        return player;
    }

    /** Lets the runs that were started come to their ends, and describes where that leaves the player. */
    private String settle(Player player) {
        background.finishAll();
        player.poll();
        return player.position().number() + " "
                + player.position().step().kind().word() + " "
                + CUT.notation().path(player.position().step().path());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void movesTheSameWithOrWithoutACensus(boolean withCensus) {
        Player player = player(withCensus);
        player.toSolution(true);
        assertThat(settle(player)).isEqualTo("5 found UUU");
        player.stepOut();
        assertThat(settle(player)).isEqualTo("6 leave UUU");
        player.stepOver(false);
        assertThat(settle(player)).endsWith("leave UUR");
        player.step(true, true);
        assertThat(settle(player)).endsWith("enter UUL");
        player.toDeadEnd(true);
        settle(player);
        assertThat(player.position().step().isDeadEnd()).isTrue();
        player.goToCall(player.position().step().call().stack().get(2));
        assertThat(settle(player)).isEqualTo("3 enter UU");
        player.toSolution(false);
        assertThat(settle(player)).isEqualTo("3 enter UU");
        assertThat(notices).containsExactly(Message.of("player.no-solution"));
        player.findAll(RunPlan.solutions(true, Speed.FLAT_OUT, Optional.empty()));
        assertThat(settle(player)).endsWith("found ULLL");
        assertThat(player.summary().map(Position::number)).contains(3554L);
        assertThat(player.isBusy()).isFalse();
    }

    @Test
    void playsAtItsPaceAndStopsAtABreakpoint() {
        Player player = player(true);
        Listing listing = Samples.listing(CUT, CodeLanguage.JAVA);
        player.play(RunPlan.steps(
                true,
                new Speed(0.5),
                step -> true,
                position -> Breakpoints.NONE.atSolutions(true).hit(position.step(), listing::eventOf)));
        assertThat(settle(player)).isEqualTo("5 found UUU");
        assertThat(background.now()).isEqualTo(8);
        player.play(RunPlan.steps(
                true,
                Speed.FLAT_OUT,
                RunPlan.NO_REFUSALS,
                position -> Breakpoints.NONE.toggled("refuse:twin").hit(position.step(), listing::eventOf)));
        settle(player);
        assertThat(player.position().step().reason().word()).isEqualTo("twin");
        player.play(RunPlan.steps(
                false,
                Speed.FLAT_OUT,
                step -> true,
                position -> Breakpoints.NONE.atDepth(2).hit(position.step(), listing::eventOf)));
        assertThat(settle(player)).isEqualTo("3 enter UU");
    }

    @Test
    void aReplacedRunCannotMoveThePlayer() {
        Player player = player(true);
        player.findAll(RunPlan.solutions(true, Speed.FLAT_OUT, Optional.empty()));
        player.step(true, false);
        assertThat(settle(player)).isEqualTo("1 enter -");
    }

    @Test
    void aJumpWaitsForTheCensusAndSaysWhenItIsOutOfRange() {
        Player player = player(false);
        player.census().resume();
        player.goTo(new Place.AtStep(1777));
        assertThat(player.motion()).isEqualTo(Player.Motion.SEEKING);

        assertThat(settle(player)).isEqualTo("1777 enter URRDDDLLL");
        player.goTo(new Place.AtStep(9999));
        assertThat(settle(player)).startsWith("1777");
        assertThat(notices.toString()).contains("3,554 steps");
    }
}
