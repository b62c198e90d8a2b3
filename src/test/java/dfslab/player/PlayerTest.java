package dfslab.player;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.program.CodeLanguage;
import dfslab.program.Listing;
import dfslab.program.Program;
import dfslab.puzzle.Question;
import dfslab.puzzle.cut.CutQuestion;
import dfslab.search.Census;
import dfslab.search.Progress;
import dfslab.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    private static final Question CUT = CutQuestion.DEFAULT;

    private final List<Message> notices = new ArrayList<>();
    private final Deque<Run> runs = new ArrayDeque<>();
    private double now;
    private final Clock clock = new Clock() {
        @Override
        public double now() {
            return now;
        }

        @Override
        public void sleep(double seconds) {
            now += seconds;
        }
    };

    private Player player(boolean withCensus) {
        Census census = withCensus
                ? Census.of(CUT.puzzle(), Census.Limits.WINDOW, Progress.NONE)
                : new Census(CUT.puzzle(), Census.Limits.WINDOW);
        return new Player(
                census,
                run -> {
                    runs.add(run);
                    return () -> {};
                },
                notices::add);
    }

    /** Lets the runs that were started come to their ends, and describes where that leaves the player. */
    private String settle(Player player) throws InterruptedException {
        while (!runs.isEmpty()) {
            runs.remove().execute(clock);
        }
        player.poll();
        return player.position().number() + " "
                + player.position().step().kind().word() + " "
                + CUT.notation().path(player.position().step().path());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void movesTheSameWithOrWithoutACensus(boolean withCensus) throws InterruptedException {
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
        player.findAll();
        assertThat(settle(player)).isEqualTo("3554 leave -");
        player.toSolution(false);
        assertThat(settle(player)).endsWith("found ULLL");
        assertThat(player.isBusy()).isFalse();
    }

    @Test
    void playsAtItsPaceAndStopsAtABreakpoint() throws InterruptedException {
        Player player = player(true);
        Listing listing = Program.listing(CUT, CodeLanguage.JAVA);
        player.play(new Course(
                true,
                new Speed(0.5)::secondsUntil,
                false,
                position -> Breakpoints.NONE.atSolutions(true).hit(position.step(), listing)));
        assertThat(settle(player)).isEqualTo("5 found UUU");
        assertThat(now).isEqualTo(8);
        player.play(new Course(
                true,
                Speed.FLAT_OUT::secondsUntil,
                true,
                position -> Breakpoints.NONE.toggled("refuse:twin").hit(position.step(), listing)));
        settle(player);
        assertThat(player.position().step().reason()).isEqualTo("twin");
        player.play(new Course(
                false,
                Speed.FLAT_OUT::secondsUntil,
                false,
                position -> Breakpoints.NONE.atDepth(2).hit(position.step(), listing)));
        assertThat(settle(player)).isEqualTo("3 enter UU");
    }

    @Test
    void aReplacedRunCannotMoveThePlayer() throws InterruptedException {
        Player player = player(true);
        player.findAll();
        player.step(true, false);
        assertThat(settle(player)).isEqualTo("1 enter -");
    }

    @Test
    void aJumpWaitsForTheCensusAndSaysWhenItIsOutOfRange() throws InterruptedException {
        Player player = player(false);
        player.jump(tree -> tree.step(1777));
        assertThat(player.motion()).isEqualTo(Player.Motion.SEEKING);
        player.census().take(Progress.NONE, known -> false);
        assertThat(settle(player)).isEqualTo("1777 enter URRDDDLLL");
        player.jump(tree -> tree.step(9999));
        assertThat(settle(player)).startsWith("1777");
        assertThat(notices.toString()).contains("3,554 steps");
    }
}
