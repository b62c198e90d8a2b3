package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.control.Control;
import dfslab.engine.option.Arguments;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.teach.mode.Predicting;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PageRange;
import dfslab.teach.scene.PaneId;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a teacher does in class, and what it should show. */
class TeachersFaultsTest {
    private Bench app;

    @BeforeEach
    void open(@TempDir java.nio.file.Path folder) {
        app = new Bench(folder);
    }

    private void click() {
        app.workspace.clicker().forward();
        app.rest();
    }

    @Test
    void whyDivideByFourShowsACutOnAFreshTab() {
        app.select(2);
        app.rest();
        app.tab().newControls(new WindowFrontEnd(app.workspace, app.tab())).main().stream()
                .filter(Control.Link.class::isInstance)
                .forEach(link -> ((Control.Link) link).follow().run());
        app.rest();
        assertThat(app.tab().activity().step().kind()).isEqualTo(Step.Kind.FOUND);
        assertThat(app.workspace.shows(PaneId.IMAGES)).isTrue();
    }

    @Test
    void aClickerCountsTheQuestionsAndStopsAtASolution() {
        app.show("cycles --step 38 --mode predict --round 5");
        Predicting quiz = app.tab().activity(Predicting.class).orElseThrow();
        click();
        assertThat(quiz.score()).hasToString("Question 2 of 5");
        List<Step.Kind> shown = new ArrayList<>();
        while (!quiz.isOver()) {
            click();
            shown.add(quiz.step().kind());
        }
        assertThat(shown).hasSize(4).contains(Step.Kind.FOUND);
        assertThat(quiz.score()).hasToString("The round is over.");
    }

    @ParameterizedTest
    @CsvSource({
        "cycles --graph domino --step 63, 1, 63",
        "cycles --graph domino --step 50, 50, 63",
        "cut --step 9, 9, 38",
        "cut --step 3554, 1, 2000"
    })
    void anAnimationOffersOnlyStepsThatExist(String scene, long first, long last) {
        app.show(scene);
        assertThat(ExportSource.of(app.workspace).usualSteps()).isEqualTo(new Arguments.Range(first, last));
    }

    @Test
    void aPagesRangeIsShownAndEditedAndNeverEmpty() {
        app.show("cycles --graph domino --step 9");
        app.lessons().addPage();
        for (long end : new long[] {9, 3, 64}) {
            app.lessons().setRange(new PageRange(Mode.WATCH, OptionalLong.of(9), end));
            app.rest();
            assertThat(app.workspace.notices().current().orElseThrow().problem())
                    .isTrue();
            assertThat(app.lessons().page().orElseThrow().scene()).doesNotContain("--until");
        }
        app.lessons().setRange(new PageRange(Mode.WATCH, OptionalLong.of(4), 20));
        app.rest();
        Lesson.Page page = app.lessons().page().orElseThrow();
        assertThat(page.scene()).isEqualTo("cycles --graph domino --step 4 --until 20");
        assertThat(PageRange.of(Samples.scene(page.scene()), Progress.NONE).title())
                .hasToString("step 4–20");
        app.tab().playback().move(player -> player.goTo(new Place.AtStep(20)));
        app.lessons().addPage();
        assertThat(app.lessons().page().orElseThrow().scene()).doesNotContain("--until");
    }

    @ParameterizedTest
    @CsvSource({"lock, false", "cycles, false", "cut, false", "lock --seen 1-2, true", "cycles --graph domino, true"})
    void exploreShowsThicknessOnlyWhereItSaysSomething(String scene, boolean shows) {
        app.show(scene + " --mode explore");
        app.tab().activity().sentence();
        app.rest();
        assertThat(app.tab().activity().sentence().toString().contains("thicker"))
                .isEqualTo(shows);
    }
}
