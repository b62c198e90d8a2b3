package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Listing;
import dfslab.engine.question.Question;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.text.Language;
import dfslab.engine.text.RichText;
import dfslab.teach.exercise.Prediction;
import dfslab.teach.figure.StackFrame;
import dfslab.teach.mode.Predicting;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PagePane;
import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped lessons, as a student meets them who does only what a page says, perhaps on a phone. */
class LessonPagesTest {
    private static final String SHIPPED = "dfslab.teach.scene.Lesson#SHIPPED";
    private static final String NOT_ON_A_PHONE =
            "(?i)\\b(click|press|play|drag|paste|keys?|ctrl|page down)\\b|--[a-z]|播放|拖|粘贴|键|鼠标";

    @TempDir
    Path folder;

    private Bench app;

    @BeforeEach
    void launch() {
        app = new Bench(folder);
        app.rest();
    }

    private String sentence(Language language) {
        return language.say(app.tab().activity().sentence());
    }

    private void rest() {
        app.rest();
        app.tab().activity().sentence();
        app.tab().settle();
        app.rest();
    }

    private void open(String name, int page) {
        app.lessons().openShipped(name);
        app.lessons().turnTo(page - 1);
        rest();
    }

    @ParameterizedTest
    @FieldSource(SHIPPED)
    void everyTextFitsAPhoneAndLeadsToAPaneThatThePageHas(String name) {
        for (Language language : Language.values()) {
            assertThat(Lesson.shipped(name, language).pages()).allSatisfy(page -> {
                assertThat(page.title()).hasSizeLessThanOrEqualTo(30);
                assertThat(RichText.plain(page.text()))
                        .hasSizeLessThanOrEqualTo(language == Language.ENGLISH ? 170 : 80)
                        .doesNotContainPattern(NOT_ON_A_PHONE);
                Scene scene = Samples.scene(page.scene());
                scene.staging()
                        .lead()
                        .filter(pane -> pane != PagePane.BOARD)
                        .ifPresent(pane -> assertThat(scene.panes())
                                .map(PaneId::name)
                                .anyMatch(shown -> shown.endsWith(pane.name())));
            });
        }
    }

    @ParameterizedTest
    @FieldSource(SHIPPED)
    void aPageInvitesChangesExactlyIfItsTextAsksForOne(String name) {
        assertThat(Lesson.shipped(name, Language.ENGLISH).pages())
                .allSatisfy(
                        page -> assertThat(Samples.scene(page.scene()).staging().invites())
                                .as(page.title())
                                .isEqualTo(page.text().matches(".*Choose (a corner|a cell|these four segments).*")));
    }

    @ParameterizedTest
    @FieldSource(SHIPPED)
    void noSentenceNamesWhatAPhoneLacksOrInvitesWhatThePageDoesNot(String name) {
        open(name, 1);
        while (app.workspace.clicker().next().isPresent()) {
            for (Language language : Language.values()) {
                assertThat(sentence(language)).doesNotContainPattern(NOT_ON_A_PHONE);
            }
            if (app.tab().isIn(Mode.EXPLORE) && !app.tab().panes().staging().invites()) {
                assertThat(sentence(Language.ENGLISH)).doesNotContain("Choose");
            }
            app.workspace.clicker().forward();
            rest();
        }
        assertThat(app.lessons().page().orElseThrow().title()).isEqualTo("Recap");
    }

    /** A tree shows the calls that are still to come, so a page with one has shown the whole of its search. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        dfs          | 8 | B C G back back
        backtracking | 6 | 2 4 back back 4
        subsets      | 9 | 2 1 back back 3
        queens       | 5 | a3 d4 back back c3
        maze         | 5 | back L U L D
        cycles       | 4 | 15 back back back 19
        cut          | 5 | R back D back back
        """)
    void aRoundHasVariedAnswersThatNoEarlierPageHasShown(String name, int page, String expected) {
        open(name, page);
        Question question = app.tab().question();
        Predicting quiz = app.tab().activity(Predicting.class).orElseThrow();
        long first = quiz.position().orElseThrow().number();
        List<String> answers = new ArrayList<>();
        while (quiz.prediction().isPresent()) {
            int answer = quiz.prediction().orElseThrow().answer();
            answers.add(answer == Prediction.BACK_UP ? "back" : question.nameOf(quiz.path(), answer));
            quiz.answer(answer);
            rest();
        }
        assertThat(String.join(" ", answers)).isEqualTo(expected);
        assertThat(quiz.position().orElseThrow().number())
                .isLessThanOrEqualTo(app.tab().panes().staging().until());
        assertThat(Lesson.shipped(name, Language.ENGLISH).pages().subList(0, page - 1))
                .map(earlier -> Samples.scene(earlier.scene()))
                .noneMatch(scene -> scene.question().equals(question)
                        && scene.mode() == Mode.WATCH
                        && (scene.panes().contains(PaneId.TREE)
                                || scene.staging().until() > first));
    }

    @ParameterizedTest
    @CsvSource({"5, D → B is a back edge", "6, E → D is a cross edge"})
    void aPageAboutAnEdgeOpensWithThatEdgeDrawn(int page, String told) {
        open("dfs", page);
        assertThat(sentence(Language.ENGLISH)).startsWith(told);
    }

    @ParameterizedTest
    @ValueSource(strings = {"permutations", "subsets", "queens --size 4", "maze"})
    void aMoveLightsTheLineThatChooses(String scene) {
        Question question = Samples.question(scene);
        Step move = Samples.positions(question.root()).stream()
                .map(Position::step)
                .filter(step -> step.kind() == Step.Kind.ENTER && step.call().depth() == 1)
                .findFirst()
                .orElseThrow();
        for (CodeLanguage language : CodeLanguage.values()) {
            Listing listing = Samples.listing(question, language);
            assertThat(listing.lines().get(listing.lineOf(move)).text()).endsWith(" choose");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        maze --step 30                             | The route ends at f5, so no move is tried from there.
        queens --size 4 --at leave:2,4,1,3         | No row is left to fill, so the search takes back the queen on c4.
        queens --size 4 --solution 1               | Every row has its queen: b1 d2 a3 c4.
        queens --size 4 --at leave:1,3 --mistake no-unmark --mystery | The search backs up from c2.
        """)
    void aSentenceTellsWhatHappenedInTheBoardsOwnNames(String scene, String told) {
        app.show(scene);
        assertThat(sentence(Language.ENGLISH)).startsWith(told);
    }

    @Test
    void theQueensStackNamesTheColumnsAsTheBoardDoes() {
        open("queens", 3);
        StackFrame frame = StackFrame.of(app.tab().activity().step()).get(0);
        assertThat(Samples.textsOf(frame.picture(app.tab().view().labels(), true, 300)))
                .containsExactly("extend(2)", "a", "b", "c", "d");
    }

    @Test
    void theQueensColumnTestIsNotToBlame() {
        open("queens", 7);
        Listing listing = Samples.listing(app.tab().question(), CodeLanguage.JAVA);
        assertThat(listing.lines().get(3).text()).contains("column[c]");
        app.tab().bugHunt().accuse(listing, 3);
        assertThat(sentence(Language.ENGLISH)).startsWith("Line 4 is not to blame");
        app.tab().bugHunt().accuse(listing, 4);
        rest();
        assertThat(sentence(Language.ENGLISH)).startsWith("Found it: Forgets one diagonal. A line is missing beside");
    }
}
