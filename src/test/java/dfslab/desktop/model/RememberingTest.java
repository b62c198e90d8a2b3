package dfslab.desktop.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dfslab.ManualBackground;
import dfslab.Samples;
import dfslab.desktop.model.service.Look;
import dfslab.desktop.model.store.Settings;
import dfslab.engine.picture.Theme;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Locator;
import dfslab.engine.solve.Place;
import dfslab.teach.exercise.Attempt;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.Scene;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run leaves for the next one. A {@link Bench} that is dropped without quitting is an app that was killed. */
class RememberingTest {
    @TempDir
    Path folder;

    private Bench launch() {
        Bench app = new Bench(folder);
        app.rest();
        return app;
    }

    private Bench launchWith(String released) throws IOException {
        Files.writeString(folder.resolve("settings.properties"), Samples.text("released/" + released));
        return launch();
    }

    private static List<String> scenesOf(Bench app) {
        return IntStream.range(0, 3)
                .mapToObj(tab -> {
                    app.select(tab);
                    app.rest();
                    return app.line();
                })
                .toList();
    }

    @Test
    void aKillLosesNothingThatHadASecondToSettle() {
        Bench app = launch();
        app.show("cut --size 4x4 --at enter:UR");
        app.workspace.preferences().changeLook(look -> look.withTheme(Theme.DARK));
        app.autosave();
        Bench next = launch();
        assertThat(next.line()).isEqualTo("cut --size 4x4 --at enter:UR");
        assertThat(next.workspace.preferences().look().theme()).isEqualTo(Theme.DARK);
    }

    @Test
    void aSecondCopyResetsNothingThatItNeverChanged() {
        Bench first = launch();
        Bench second = launch();
        first.show("cycles --start 5");
        first.workspace.preferences().changeLook(look -> look.withTheme(Theme.DARK));
        first.quit();
        second.tab().editor().ask(Samples.question("lock --seen 1-2"));
        second.workspace.preferences().changeLook(look -> look.withZoom(125));
        second.quit();
        Bench next = launch();
        assertThat(next.line()).isEqualTo("cycles --start 5");
        assertThat(scenesOf(next).get(0)).startsWith("lock --seen 1-2");
        assertThat(next.workspace.preferences().look())
                .extracting(Look::theme, Look::zoom)
                .containsExactly(Theme.DARK, 125);
    }

    @Test
    void aSceneThatTheAppWasKilledOverIsOfferedAndNotOpened() {
        String large = "cycles --graph grid:6x6 --prune dead-end";
        Bench app = launch();
        app.begin(large);
        app.quit();
        // This launch dies as soon as the scene has been read, before any autosave.
        new Bench(folder).background.turns().forEach(ManualBackground.Turn::run);
        Bench next = launch();
        assertThat(next.line()).startsWith("cycles").doesNotContain("grid");
        assertThat(next.asked).contains("Open that scene again?");
        next.reply("Open it");
        next.rest();
        next.autosave();
        Bench last = launch();
        assertThat(last.asked).isEmpty();
        assertThat(last.line()).isEqualTo(large);
    }

    @Test
    void aStoredSceneThatCannotBeReadIsNamedAndKept() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.properties"), "scene.lock=lock --size 99\nlater=kept\n");
        Bench app = launch();
        assertThat(app.notice()).contains("scene.lock", "--size");
        app.select(2);
        app.quit();
        assertThat(file).content().contains("lock --size 99", "later=kept", "tab=2", "version=1");
    }

    @Test
    void settingsThatCannotBeWrittenGetOneMessage() throws IOException {
        Files.createDirectory(folder.resolve("settings.properties"));
        Bench app = launch();
        app.select(1);
        app.autosave();
        assertThat(app.notice()).startsWith("Cannot write");
        app.select(2);
        app.autosave();
        assertThat(app.notice()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1/windowed.properties",
                "1/maximised.properties",
                "2/after-a-class.properties",
                "2/whole-tree.properties"
            })
    void releasedSettingsOpenWholeAndStayWhole(String name) throws IOException {
        Properties released = new Properties();
        released.load(new StringReader(Samples.text("released/" + name)));
        Bench app = launchWith(name);
        Tab first = app.tab();
        // Plain DFS has a tab of its own, to which its scene moves.
        boolean moves = released.getProperty("scene.cycles").contains("--goal visit");
        if (moves) {
            app.rest();
            assertThat(app.line()).isEqualTo(released.getProperty("scene.cycles"));
            released.put("scene.dfs", released.remove("scene.cycles"));
            released.put(
                    "tab",
                    Integer.toString(app.workspace
                            .tabs()
                            .all()
                            .indexOf(app.workspace.tabs().of(Samples.question("cycles --goal visit")))));
        }
        assertThat(app.workspace.tabs().all().indexOf(first)).hasToString(released.getProperty("tab"));
        assertThat(scenesOf(app))
                .containsExactly(
                        released.getProperty("scene.lock", "lock --mode explore"),
                        released.getProperty("scene.cycles", "cycles --mode explore"),
                        released.getProperty("scene.cut", "cut --mode explore"));
        app.workspace.tabs().select(first);
        app.quit();
        Settings after = Settings.load(folder.resolve("settings.properties"));
        assertThat(released)
                .allSatisfy((key, value) ->
                        assertThat(after.parse((String) key, text -> text)).contains((String) value));
    }

    @Test
    void theReleasedGraphsAndTabsAreAllThere() throws IOException {
        Properties released = new Properties();
        released.load(new StringReader(Samples.text("released/3/kept-graphs.properties")));
        Bench app = launchWith("3/kept-graphs.properties");
        app.rest();
        assertThat(app.line()).isEqualTo(released.getProperty("scene.dfs"));
        assertThat(app.workspace.tabs().inRow()).map(Tab::id).containsExactly("lock", "cycles", "cut", (String)
                released.remove("tabs.opened"));
        assertThat(app.workspace.ownBoards().all())
                .map(OwnBoards.Entry::name)
                .containsExactly("My graph 3", "My graph 2", "My graph 1");
        Tab first = app.tab();
        for (Tab tab : app.workspace.tabs().all()) {
            app.workspace.tabs().select(tab);
            app.rest();
            assertThat(app.line()).isEqualTo(released.getProperty("scene." + tab.id(), app.line()));
        }
        app.workspace.tabs().select(first);
        app.quit();
        Settings after = Settings.load(folder.resolve("settings.properties"));
        assertThat(released)
                .allSatisfy((key, value) ->
                        assertThat(after.parse((String) key, text -> text)).contains((String) value));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1/week5",
                "2/week7",
                "2/edited-lock",
                "2/edited-cycles",
                "2/edited-cut",
                "3/one-way",
                "3/saved-dfs",
                "3/saved-backtracking",
                "3/saved-queens",
                "3/saved-maze",
                "3/saved-subsets"
            })
    void aReleasedLessonOpensWholeAndIsSavedAsItWas(String name) throws IOException {
        String text = Samples.text("released/" + name + ".lesson");
        Bench app = launch();
        app.workspace.importer().open(Files.writeString(folder.resolve("week5.lesson"), text), false);
        app.rest();
        List<Lesson.Page> pages = app.lessons().lesson().orElseThrow().pages();
        assertThat(pages)
                .map(Lesson.Page::title)
                .containsExactlyElementsOf(text.lines()
                        .filter(line -> line.startsWith("## "))
                        .map(line -> line.substring(3))
                        .toList());
        for (int page = 0; page < pages.size(); page++) {
            app.lessons().turnTo(page);
            app.rest();
            // The window writes a place in its own way, so the scenes are compared with their places resolved.
            Scene stored = Samples.scene(pages.get(page).scene());
            Scene shown = app.tab().scene();
            assertThat(shown.at(stored.place())).isEqualTo(stored);
            assertThat(stepOf(shown)).isEqualTo(stepOf(stored));
        }
        app.picked = folder.resolve("again.lesson");
        app.lessons().saveAs();
        app.rest();
        // A lesson without bold or code is saved in format 1.
        assertThat(app.picked)
                .content(UTF_8)
                .isEqualTo(
                        text.contains("**") || text.contains("`") ? text : text.replaceFirst("lesson 2", "lesson 1"));
    }

    @Test
    void aBadLineLosesNothingElseAndTheFileIsCopied() throws IOException {
        String damaged = Samples.text("damaged-settings.properties");
        Path file = Files.writeString(folder.resolve("settings.properties"), damaged);
        Bench app = launch();
        assertThat(app.notice()).contains("Line 5", ".bak");
        assertThat(app.line()).contains("mine1-mine2");
        assertThat(app.workspace.preferences().look().theme()).isEqualTo(Theme.DARK);
        app.select(2);
        app.quit();
        assertThat(folder.resolve("settings.properties.bak")).hasContent(damaged);
        assertThat(file).content().contains("mine1-mine2", "theme=dark", "tab=2");

        Files.write(file, new byte[100]);
        Bench next = launch();
        next.select(1);
        next.quit();
        assertThat(folder.resolve("settings.properties.bak")).hasContent(damaged);
        assertThat(folder.resolve("settings.properties-2.bak")).hasSize(100);
    }

    @Test
    void aStoredSceneThatCannotBeReadIsCopiedBeforeItIsReplaced() throws IOException {
        Files.writeString(folder.resolve("settings.properties"), "scene.lock=lock --size 99\n");
        Bench app = launch();
        app.show("lock --seen 1-2");
        app.quit();
        assertThat(folder.resolve("settings.properties.bak")).content().contains("--size 99");
    }

    private static Object stepOf(Scene scene) {
        if (scene.mode() == Mode.TRY) {
            return Attempt.of(
                            scene.question(),
                            scene.place() instanceof Place.At at ? at.path() : dfslab.engine.search.Path.EMPTY)
                    .path();
        }
        return Place.of(Locator.find(scene.place(), scene.question(), false, Progress.NONE)
                .position()
                .step());
    }
}
