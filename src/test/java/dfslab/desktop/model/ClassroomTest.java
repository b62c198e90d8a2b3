package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.Samples;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Listing;
import dfslab.engine.picture.Theme;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Divergence;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Language;
import dfslab.io.export.Format;
import dfslab.io.export.RenderOptions;
import dfslab.teach.exercise.Prediction;
import dfslab.teach.figure.CodeFigure;
import dfslab.teach.figure.Figure;
import dfslab.teach.mode.Predicting;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Mode;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a teacher does in front of a class, without the window. */
class ClassroomTest {
    @TempDir
    java.nio.file.Path folder;

    private Bench app;

    @BeforeEach
    void launch() {
        app = new Bench(folder);
        app.rest();
    }

    private String sentence() {
        return app.tab().activity().sentence().toString();
    }

    private void click() {
        app.workspace.clicker().forward();
        rest();
    }

    /** A view asks for the sentence, and with it for whatever that needs. */
    private void rest() {
        app.rest();
        sentence();
        app.tab().settle();
        app.background.finishAll();
        app.rest();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs", "backtracking", "subsets", "queens", "maze", "lock", "cycles", "cut"})
    void aClickerAloneGivesTheWholeLessonAndNoPageIsRefused(String name) {
        app.lessons().openShipped(name);
        rest();
        int clicks = 0;
        for (; app.lessons().hasPage(app.lessons().pageIndex() + 1); clicks++) {
            assertThat(clicks).isLessThan(100);
            click();
            assertThat(app.notice()).isEmpty();
        }
        assertThat(clicks).isGreaterThan(app.lessons().pageIndex());
        assertThat(app.lessons().page().orElseThrow().title()).isEqualTo("Recap");
        assertThat(app.lessons().sequel())
                .isEqualTo(Lesson.SHIPPED.stream()
                        .dropWhile(other -> !other.equals(name))
                        .skip(1)
                        .findFirst());
    }

    @Test
    void itStepsThenRevealsThenTurnsAndGoesBackTheSameWay() {
        app.lessons().openShipped("backtracking");
        rest();
        IntStream.range(0, 3).forEach(found -> click());
        assertThat(sentence()).startsWith("Order 3: ");
        click();
        assertThat(sentence()).startsWith("Order 3 of 6: ");
        app.workspace.clicker().back();
        app.workspace.clicker().back();
        rest();
        assertThat(sentence()).startsWith("Order 2: ");
        IntStream.range(0, 3).forEach(more -> click());
        assertThat(app.lessons().pageIndex()).isEqualTo(1);
    }

    @Test
    void goingBackAndAnsweringAgainDoesNotRaiseTheScoreAndTheRoundEndsWithItsMisses() {
        app.show("cycles --graph domino --mode predict --round 3");
        Predicting quiz = app.tab().activity(Predicting.class).orElseThrow();
        for (int again = 0; again < 3; again++) {
            quiz.restart();
            quiz.take(1);
            app.frame();
        }
        assertThat(quiz.score()).hasToString("Question 2 of 3 · 1 right");
        quiz.take(4);
        quiz.take(3);
        assertThat(quiz.score()).hasToString("2 of 3 right");
        assertThat(quiz.prediction()).isEmpty();
        quiz.review();
        assertThat(sentence()).startsWith("Miss 1 of 1. You said E.").endsWith("The search takes C.");
        assertThat(quiz.step().path()).isEqualTo(Path.of(0, 1));
        quiz.newRound(5);
        assertThat(quiz.score()).hasToString("Question 1 of 5 · 0 right");
        assertThat(quiz.prediction().orElseThrow().answer()).isEqualTo(Prediction.BACK_UP);
    }

    static Stream<String> mysteries() {
        return Stream.of("lock", "cycles", "cut", "permutations --items 1,1,2")
                .flatMap(problem -> Samples.question(problem).mistakes().stream()
                        .map(mistake -> problem + " --mistake " + mistake.word() + " --mystery"));
    }

    @ParameterizedTest
    @MethodSource("mysteries")
    void aMysteryIsNamedNowhereUntilItsLineIsClicked(String scene) {
        app.show(scene + " --solution 1");
        rest();
        String name = app.tab()
                .question()
                .withMystery(false)
                .mistakeTitle()
                .orElseThrow()
                .toString();
        assertThat(ExportSource.of(app.workspace).caption() + sentence()).doesNotContain(name, "forget", "nobody");
        for (CodeLanguage language : CodeLanguage.values()) {
            Listing listing = Samples.listing(app.tab().question(), language);
            assertThat(listing.lines())
                    .noneMatch(line -> line.text().isBlank() || line.text().matches(".*(#|//).*"))
                    .anyMatch(Listing.Line::faulty);
            assertThat(CodeFigure.whole(listing, app.tab().activity().step(), Language.ENGLISH)
                            .toString())
                    .doesNotContain("FAULT", "REFUSED");
        }
        Listing listing = Samples.listing(app.tab().question(), CodeLanguage.JAVA);
        app.tab().bugHunt().accuse(listing, 0);
        assertThat(sentence()).startsWith("Line 1 is not to blame");
        app.tab().bugHunt().hint();
        assertThat(sentence()).startsWith("Hint");
        app.tab()
                .bugHunt()
                .accuse(
                        listing,
                        IntStream.range(0, listing.lines().size())
                                .filter(line -> listing.lines().get(line).faulty())
                                .findFirst()
                                .orElseThrow());
        app.rest();
        assertThat(sentence()).startsWith("Found it: " + name);
    }

    @ParameterizedTest
    @MethodSource("mysteries")
    void theFirstWrongStepIsWhereTheSearchesMoveDifferently(String scene) {
        Divergence parting =
                Divergence.of(Samples.question(scene), Progress.NONE).orElseThrow();
        Step wrong = parting.position().step();
        assertThat(parting.rightStep()
                        .filter(right ->
                                right.kind() == wrong.kind() && right.path().equals(wrong.path())))
                .isEmpty();
    }

    @Test
    void aLessonThatIsSavedOrOpenedIsAmongTheRecentOnesNextTime() {
        app.lessons().addPage();
        app.picked = folder.resolve("第五周.lesson");
        app.lessons().save();
        app.rest();
        app.quit();
        assertThat(new Bench(folder).lessons().recent().all()).containsExactly(app.picked);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--sheet -o a.svg", "-o a.csv", "--figure usage -o a.svg", "--figure overview -o a.svg"})
    void anExportThatWouldGiveHiddenAnswersAwayIsRefused(String options) {
        assertThat(Samples.run("cut render --hide-answers " + options).err()).contains("hidden");
    }

    @Test
    void aRoundOutlastsAPeekInWatchAndTheResultsDoNotRunAheadOfIt() {
        app.show("cycles --mode predict");
        Predicting quiz = app.tab().activity(Predicting.class).orElseThrow();
        quiz.take(1);
        quiz.take(1);
        assertThat(app.tab().search().results().size()).isZero();
        app.tab().setMode(Mode.WATCH);
        app.tab().playback().move(player -> player.goTo(new Place.AtStep(4)));
        app.frame();
        app.tab().playback().move(player -> player.goTo(new Place.AtStep(2)));
        app.tab().setMode(Mode.PREDICT);
        app.tab().activity(Predicting.class).orElseThrow().take(2);
        assertThat(app.tab().activity(Predicting.class).orElseThrow().score())
                .hasToString("Question 2 of 10 · 1 right");
    }

    @Test
    void theImagesOfACutComeWithTheDivision() {
        app.show("cut --solution 200 --show images");
        assertThat(sentence()).endsWith("2,036 ÷ 4 = 509.");
    }

    @Test
    void noOtherExportHasTheHiddenTotal() {
        app.show("cut --solution 3 --hide-answers");
        ExportSource source = ExportSource.of(app.workspace);
        ExportPlan ahead = new ExportPlan(
                ExportPlan.Subject.STEPS,
                Figure.BOARD,
                Format.GIF,
                RenderOptions.still(64, Theme.LIGHT),
                Optional.empty(),
                true,
                BigInteger.ONE,
                BigInteger.valueOf(99));
        assertThatThrownBy(() -> ahead.storyboard(source, Progress.NONE)).hasMessageContaining("hidden");
        assertThat(ExportPlan.Subject.offeredFor(source))
                .doesNotContain(ExportPlan.Subject.SHEET, ExportPlan.Subject.RESULTS);
        for (ExportPlan.Subject subject : ExportPlan.Subject.offeredFor(source)) {
            subject.figuresFor(source).stream()
                    .filter(figure -> figure != Figure.FULL_TREE)
                    .forEach(figure -> {
                        ExportPlan plan = new ExportPlan(
                                subject,
                                figure,
                                Format.SVG,
                                RenderOptions.still(64, Theme.LIGHT),
                                Optional.of(source.caption()),
                                true,
                                BigInteger.ONE,
                                BigInteger.TWO);
                        assertThat(plan.storyboard(source, Progress.NONE)
                                        .pictures()
                                        .apply(0)
                                        .toString())
                                .as("%s %s", subject, figure)
                                .doesNotContainPattern("text=[^,]*509");
                    });
        }
    }
}
