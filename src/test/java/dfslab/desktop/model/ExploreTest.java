package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.question.Question;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Words;
import dfslab.teach.mode.Exploring;
import dfslab.teach.mode.Watching;
import dfslab.teach.player.Speed;
import dfslab.teach.scene.Mode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExploreTest {
    private static final String FOUR_MARKS = "lock --seen 2-4,2-5,5-8,6-8";

    @TempDir
    java.nio.file.Path folder;

    private Bench app;

    @BeforeEach
    void launch() {
        app = new Bench(folder);
        app.rest();
    }

    private Exploring exploring() {
        return app.tab().activity(Exploring.class).orElseThrow();
    }

    private String sentence() {
        return app.tab().activity().sentence().toString();
    }

    /** Starts something, and gives what the window shows each time that its run waits. */
    private <T> List<T> watch(Runnable start, Supplier<T> shown) {
        List<T> seen = new ArrayList<>();
        app.background.whileAsleep(() -> {
            app.frame();
            seen.add(shown.get());
        });
        start.run();
        app.rest();
        return seen;
    }

    @Test
    void aFirstLaunchExploresOnEveryTabAndASceneWithoutAModeIsStillWatched() {
        assertThat(app.workspace.tabs().all()).allMatch(tab -> tab.activity() instanceof Exploring);
        app.show("lock");
        assertThat(app.tab().activity()).isInstanceOf(Watching.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {FOUR_MARKS, "cycles --seen 1-2", "cut --seen a2-b2"})
    void aMarkChangesTheCountTheLinesAndTheResultsWithoutAnyBackgroundWork(String scene) {
        Question question = Samples.question(scene);
        app.workspace.tabs().select(app.workspace.tabs().of(question));
        app.tab().editor().ask(question);
        assertThat(app.frame().value()).contains(app.tab().search().results().size());
        assertThat(app.tab().search().results().get(BigInteger.ONE))
                .contains(Samples.solutions(Solver.fullyPruned(question)).get(0));
        assertThat(exploring().board().backdrop().toString()).contains("role=USED", "role=SEEN");
        assertThat(app.background.turns()).isEmpty();
    }

    @Test
    void playDrawsEachSolutionInTurnAndListsItOnlyOnceItIsDrawn() {
        app.show("cycles --mode explore");
        double begun = app.background.now();
        List<String> shown = watch(
                () -> app.tab().playback().toggle(true),
                () -> Math.round(app.background.now() - begun) + " s: "
                        + exploring().current() + " drawn, "
                        + exploring().foundSoFar().orElseThrow() + " listed");
        assertThat(shown)
                .hasSize(60)
                .startsWith("0 s: 1 drawn, 0 listed", "1 s: 2 drawn, 1 listed", "2 s: 3 drawn, 2 listed");
        assertThat(exploring().foundSoFar()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void findAllShowsOnlySolutionsAndEndsOnTheLastWithASummary(Mode mode) {
        app.show("cut --mode " + Words.of(mode));
        for (int again = 0; again < 2; again++) {
            List<Step.Kind> shown = watch(
                    app.tab().playback()::findAll,
                    () -> app.tab().activity().step().kind());
            assertThat(shown).hasSizeGreaterThan(100).containsOnly(Step.Kind.FOUND);
            assertThat(app.line()).contains("found:ULLL");
            assertThat(sentence()).startsWith("Found all 509 solutions");
        }
    }

    @Test
    void aDrawnPathWaitsWhileAnotherModeIsUsed() {
        app.show("lock --at enter:1,5,9 --mode try");
        app.tab().tour().choose(BigInteger.valueOf(3));
        app.tab().setMode(Mode.TRY);
        assertThat(app.line()).isEqualTo("lock --at enter:1,5,9 --mode try");
    }

    @Test
    void watchAndExploreAreAtTheSamePosition() {
        app.show(FOUR_MARKS + " --mode explore");
        exploring().step(true);
        assertThat(sentence()).isEqualTo("Pattern 1 of 258:  1 4 2 5 8 6");
        app.tab().setMode(Mode.WATCH);
        app.rest();
        assertThat(app.stepNumber()).contains("Step 66,777 ");
        app.tab().playback().move(player -> player.goTo(new Place.AtStep(1_282_042)));
        app.tab().setMode(Mode.EXPLORE);
        assertThat(exploring().current()).isEqualTo(129);
        app.tab().setMode(Mode.WATCH);
        assertThat(app.stepNumber()).contains("Step 1,282,042 ");
    }

    @Test
    void watchSaysThatTheNextSolutionIsFarOffAndOffersPruningThatHelps() {
        app.show(FOUR_MARKS);
        Watching watching = app.tab().activity(Watching.class).orElseThrow();
        assertThat(watching.longWait()).hasValue(66_777);
        watching.shorterSearch();
        app.tab().settle();
        app.background.finishAll();
        assertThat(watching.shorterSearch()).contains(Samples.question(FOUR_MARKS + " --prune seen"));
        app.tab().playback().setSpeed(new Speed(10_000));
        assertThat(watching.longWait()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'', false", "--mistake no-unmark, true"})
    void playingPassesOverAlreadyVisitedUnlessThatIsTheBug(String mistake, boolean shown) {
        app.show("lock --size 2x3 --length 4-4 " + mistake);
        List<Step> steps = watch(
                () -> app.tab().playback().toggle(true),
                () -> app.tab().activity().step());
        assertThat(steps.stream()
                        .filter(step -> step.kind() == Step.Kind.REFUSE)
                        .anyMatch(step -> step.reason().isAlreadyVisited()))
                .isEqualTo(shown);
        assertThat(steps)
                .anyMatch(step ->
                        step.kind() == Step.Kind.REFUSE && !step.reason().isAlreadyVisited());
    }

    @Test
    void pastedChainsAreMarks() {
        app.workspace.importer().paste("1-2-3, 4-5-6\n");
        app.rest();
        assertThat(app.frame().value()).contains(BigInteger.valueOf(480));
    }

    @Test
    void findAllDoesNotCarryOnToAnotherBoard() {
        app.show("cut --mode explore");
        app.tab().playback().findAll();
        app.tab().editor().ask(Samples.question("cut --size 4"));
        assertThat(exploring().isMoving()).isFalse();
    }

    @Test
    void anExportSpeaksOfDoubleLinesOnlyWhereThereAreAny() {
        app.show(FOUR_MARKS + " --mode explore");
        assertThat(exploring().still().sentence().toString()).doesNotContain("double");
        app.show("cycles --unseen 1-2 --mode explore");
        assertThat(exploring().still().sentence().toString()).contains("double");
    }

    @Test
    void withNoSolutionLeftItSaysHowToGetBack() {
        app.show(FOUR_MARKS + ",1-2 --mode explore");
        assertThat(exploring().hasNone()).isTrue();
        assertThat(sentence()).contains("Remove a mark");
    }
}
