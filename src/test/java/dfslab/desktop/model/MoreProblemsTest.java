package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MoreProblemsTest {
    @TempDir
    Path folder;

    private static List<String> row(Bench app) {
        return app.workspace.tabs().inRow().stream()
                .map(tab -> tab.problem().id())
                .toList();
    }

    @Test
    void aTabThatWasOpenedIsRememberedUntilItIsClosed() {
        Bench first = new Bench(folder);
        assertThat(row(first)).containsExactly("lock", "cycles", "cut");
        first.show("permutations --items a,b");
        first.quit();

        Bench second = new Bench(folder);
        second.rest();
        assertThat(row(second)).containsExactly("lock", "cycles", "cut", "permutations");
        assertThat(second.line()).isEqualTo("permutations --items a,b");
        second.workspace.tabs().close(second.tab());
        second.quit();

        Bench third = new Bench(folder);
        assertThat(row(third)).containsExactly("lock", "cycles", "cut");
        third.select(3);
        third.rest();
        assertThat(third.line()).isEqualTo("permutations --items a,b");
    }

    @Test
    void aTabThatALessonHasOpenedClosesWithTheLesson() {
        Bench app = new Bench(folder);
        app.workspace.importer().paste("dfs-lab lesson 1\ntitle: T\n## One\nscene: permutations\n");
        app.rest();
        assertThat(row(app)).contains("permutations");
        app.lessons().close();

        app.rest();
        assertThat(row(app)).containsExactly("lock", "cycles", "cut");
        assertThat(app.tab().problem().id()).isEqualTo("lock");
    }

    @Test
    void aProgramThatIsPastedOnATabWithNoJudgeIsOfferedTheOthers() {
        Bench app = new Bench(folder);
        app.show("permutations");
        app.workspace.importer().paste(Samples.text("programs/cut-twin.java"));
        app.rest();
        assertThat(app.replies).hasSize(3);
        app.reply("Grid cuts");
        assertThat(app.workspace.code().current().orElseThrow().isShown()).isTrue();
    }
}
