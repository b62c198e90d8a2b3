package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.Samples;
import dfslab.engine.graph.Link;
import dfslab.engine.picture.Point;
import dfslab.engine.text.BadInput;
import dfslab.problems.cycles.CyclesQuestion;
import dfslab.problems.graph.GraphEdit;
import dfslab.teach.mode.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The user's graphs leave the list only when the user removes them. */
class OwnBoardsTest {
    @TempDir
    Path folder;

    private Bench app;

    @BeforeEach
    void launch() {
        app = new Bench(folder);
        app.rest();
    }

    private void relaunch() {
        app.quit();
        launch();
    }

    private OwnBoards boards() {
        return app.workspace.ownBoards();
    }

    private List<String> names() {
        return boards().all().stream().map(OwnBoards.Entry::name).toList();
    }

    private void toggle(int one, int other) {
        app.tab().editor().change(new GraphEdit(app.tab().editor().setup()).toggling(new Link(one, other, false)));
        app.rest();
    }

    private String open(int index) {
        app.select(1);
        app.rest();
        boards().open(boards().all().get(index), app.tab());
        app.rest();
        return app.line();
    }

    @Test
    void aDrawingOutlastsAnotherGraphAndQuitting() {
        app.show("cycles --graph tetrahedron --mode explore");
        toggle(0, 1);
        toggle(2, 3);
        String drawn = app.line();
        app.show("cycles --graph cube --mode explore");
        relaunch();
        assertThat(names()).containsExactly("My graph 1");
        assertThat(open(0)).isEqualTo(drawn);
        toggle(0, 1);
        relaunch();
        assertThat(names()).containsExactly("My graph 1");
    }

    @Test
    void aSecondDrawingThatBeginsAlikeLeavesTheFirstAlone() {
        app.show("cycles --graph tetrahedron");
        toggle(0, 1);
        String first = app.line();
        app.show("cycles --graph tetrahedron");
        toggle(0, 1);
        toggle(2, 3);
        relaunch();
        assertThat(names()).containsExactly("My graph 2", "My graph 1");
        assertThat(open(1)).isEqualTo(first);
    }

    @Test
    void aFileGivesItsNameOnceAndTheNameCanChange() throws IOException {
        Path file = Files.writeString(folder.resolve("cities.edges"), "a b\nb c\n");
        for (int times = 0; times < 2; times++) {
            app.workspace.importer().open(file, false);
            app.rest();
        }
        assertThat(names()).containsExactly("cities.edges");
        boards().askToRename(boards().shownOn(app.tab()).orElseThrow());
        assertThatThrownBy(() -> app.text.accept(" ")).isInstanceOf(BadInput.class);
        app.text.accept("第三周 = \\u");
        relaunch();
        assertThat(names()).containsExactly("第三周 = \\u");
    }

    @Test
    void aLessonsGraphIsKeptOnlyOnceItIsEdited() {
        app.workspace.importer().paste("dfs-lab lesson 2\ntitle: T\n## P\nscene: cycles --edges a-b,b-c\n");
        app.rest();
        assertThat(names()).isEmpty();
        toggle(0, 2);
        app.lessons().close();
        app.rest();
        relaunch();
        assertThat(open(0)).contains("a-b,b-c,a-c");
    }

    @Test
    void removingAsksAndCanBeUndone() {
        app.show("cycles --edges a-b,b-c");
        boards().askToRemove(boards().all().get(0), app.tab());
        app.reply("Remove");
        app.rest();
        assertThat(names()).isEmpty();
        app.tab().undo();
        app.rest();
        boards().askToRemove(boards().all().get(0), app.tab());
        app.reply("Remove");
        app.rest();
        relaunch();
        assertThat(names()).isEmpty();
    }

    @Test
    void twoCopiesOfTheAppKeepEachOthersGraphs() {
        Bench other = new Bench(folder);
        other.show("cycles --edges x-y");
        app.show("cycles --edges a-b");
        other.quit();
        relaunch();
        assertThat(names()).hasSize(2);
    }

    @Test
    void theGraphInReleasedSettingsIsKeptEvenIfItsTabIsNeverShown() throws IOException {
        Files.writeString(
                folder.resolve("settings.properties"), "version=1\ntab=0\nscene.cycles=cycles --edges a-b,b-c\n");
        launch();
        app.show("cycles --graph cube");
        relaunch();
        assertThat(open(0)).contains("a-b,b-c");
    }

    private Tab depthFirstTab() {
        return app.workspace.tabs().of(Samples.question("cycles --goal visit"));
    }

    private static void addVertex(Bench bench, double at) {
        bench.tab().editor().change(new GraphEdit(bench.tab().editor().setup()).adding(new Point(at, 0.5)));
        bench.rest();
    }

    private void drawTwoVerticesOnTheOtherTab() {
        app.show("cycles --edges A-B,B-C");
        app.workspace.tabs().select(depthFirstTab());
        boards().open(boards().all().get(0), app.tab());
        app.rest();
        addVertex(app, 0.1);
        addVertex(app, 0.9);
        app.select(1);
        app.rest();
    }

    @Test
    void aTabFollowsTheEditsThatAnotherTabHasMade() {
        drawTwoVerticesOnTheOtherTab();
        app.tab().editor().ask(((CyclesQuestion) app.tab().question()).withStart(1));
        assertThat(app.line()).contains("D", "E", "--start B").doesNotContain("visit");
        relaunch();
        assertThat(names()).containsExactly("My graph 1");
        assertThat(open(0)).contains("D", "E");
    }

    @Test
    void undoingPastAnotherTabsEditsLeavesThemInTheList() {
        drawTwoVerticesOnTheOtherTab();
        app.tab().undo();
        app.rest();
        toggle(0, 2);
        relaunch();
        assertThat(names()).containsExactly("My graph 1 (2)", "My graph 1");
        assertThat(open(1)).contains("D", "E");
    }

    @Test
    void aSecondCopyOfTheAppNeverWritesOverANewerGraph() {
        app.show("cycles --edges A-B,B-C");
        relaunch();
        open(0);
        Bench other = new Bench(folder);
        other.rest();
        addVertex(other, 0.1);
        other.quit();
        app.tab().editor().ask(((CyclesQuestion) app.tab().question()).withStart(1));
        app.autosave();
        assertThat(new Bench(folder).workspace.ownBoards().all()).hasSize(1);
        toggle(0, 2);
        relaunch();
        assertThat(names()).containsExactlyInAnyOrder("My graph 1", "My graph 1 (2)");
        assertThat(List.of(open(0), open(1)))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("D"),
                        line -> assertThat(line).contains("A-C"));
    }
}
