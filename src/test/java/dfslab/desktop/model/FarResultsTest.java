package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.teach.mode.Exploring;
import dfslab.teach.mode.ResultList;
import dfslab.teach.mode.Watching;
import dfslab.teach.scene.Mode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window on searches whose census never ends. */
class FarResultsTest {
    private static final String GRID = "cycles --graph grid:6x40";

    @TempDir
    java.nio.file.Path folder;

    private Bench app;

    @BeforeEach
    void launch() {
        app = new Bench(folder);
        app.rest();
    }

    /** Opens a scene in Explore, and lets its count finish before its census has begun. */
    private void explore(String scene) {
        app.begin(scene + " --mode explore");
        app.background.newest().finish();
        app.frame();
        app.background.finishInterrupted();
        app.rest();
    }

    private ResultList results() {
        return app.tab().search().results();
    }

    private Path result(BigInteger number) {
        results().get(number);
        app.tab().settle();
        app.background.finishAll();
        return results().get(number).orElseThrow();
    }

    private Exploring exploring() {
        return app.tab().activity(Exploring.class).orElseThrow();
    }

    @Test
    void everyResultIsListedWithoutACensus() {
        explore("cut --size 10");
        assertThat(results().size()).isEqualTo(562_070_107);
        assertThat(app.status()).isEmpty();
        assertThat(app.tab().question().notation().path(result(BigInteger.valueOf(300_000_000))))
                .isEqualTo("URDRUURUULLDDLLURULLDLLDRDLDDDDDL");
    }

    @Test
    void aResultPastALongIsShownAndSteppedFromAndItsSceneOpensAgain() {
        explore(GRID);
        BigInteger number = results().size().subtract(BigInteger.TEN);
        assertThat(number.bitLength()).isGreaterThan(Long.SIZE);
        app.tab().tour().choose(number);
        app.rest();
        exploring().step(false);
        app.rest();
        BigInteger before = number.subtract(BigInteger.ONE);
        assertThat(app.tab().activity().step().path()).isEqualTo(result(before));
        String line = app.line();
        app.tab().activity().restart();
        app.show(line);
        assertThat(exploring().current()).isEqualTo(before);
    }

    @Test
    void watchStepsOnFromAResultWhoseStepHasNoNumberUntilTheCensusCatchesUp() {
        explore("cut --size 8");
        app.tab().tour().choose(BigInteger.valueOf(100_000));
        app.rest();
        app.tab().setMode(Mode.WATCH);
        app.background.newest().finish();
        assertThat(app.tab().search().player().position().isNumbered()).isFalse();
        app.tab().activity(Watching.class).orElseThrow().step(false);
        assertThat(app.stepNumber()).isEqualTo("Go to step…");
        assertThat(app.tab().search().player().position().found()).isEqualTo(99_999);
        app.rest();
        Position position = app.tab().search().player().position();
        assertThat(position.tally().solutions()).isEqualTo(99_999);
        assertThat(position.next().step().kind()).isEqualTo(Step.Kind.FOUND);
    }

    @Test
    void playLetsTheIndexSkipWhereTheSearchWouldWanderAndSaysSo() {
        explore("cycles --graph grid:10x10");
        List<Path> played = new ArrayList<>();
        List<Boolean> said = new ArrayList<>();
        app.background.whileAsleep(() -> {
            app.frame();
            played.add(app.tab().activity().step().path());
            said.add(exploring().takesShortcuts());
            if (played.size() == 3) {
                app.tab().activity().stop();
            }
        });
        app.tab().playback().toggle(true);
        app.rest();
        assertThat(played)
                .containsExactly(result(BigInteger.ONE), result(BigInteger.TWO), result(BigInteger.valueOf(3)));
        assertThat(said).containsOnly(true);
    }
}
