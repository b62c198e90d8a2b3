package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.desktop.model.service.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that a lesson's scenes name, in the window. */
class LessonFilesTest {
    @TempDir
    Path folder;

    private Bench open(String graphFile) throws IOException {
        Path own = Files.createDirectories(folder.resolve("class"));
        Files.writeString(own.resolve(graphFile), "alpha beta\nbeta gamma\n");
        Bench app = new Bench(folder);
        app.workspace
                .importer()
                .open(
                        Files.writeString(
                                own.resolve("a.lesson"),
                                "dfs-lab lesson 2\ntitle: T\n## P\nscene: cycles --file " + graphFile + "\n"),
                        false);
        app.rest();
        return app;
    }

    @Test
    void oneOutsideItsFolderIsReadOnlyAfterAsking() throws IOException {
        Bench app = open("../private.txt");
        assertThat(app.asked).contains(folder.resolve("private.txt").toString());
        assertThat(app.replies).singleElement().matches(Dialogs.Reply::risky);
        assertThat(app.lessons().lesson()).isEmpty();
        app.reply("Read the file");
        app.rest();
        assertThat(app.asked).isEmpty();
        assertThat(app.line()).contains("alpha-beta");
    }

    @Test
    void aCopyInAnotherFolderTakesItsGraphAlong() throws IOException {
        Bench app = open("g.txt");
        assertThat(app.line()).contains("alpha-beta");
        for (String copy : List.of("class/b.lesson", "c.lesson")) {
            app.picked = folder.resolve(copy);
            app.lessons().saveAs();
            app.rest();
        }
        assertThat(folder.resolve("class/b.lesson")).content().contains("--file g.txt");
        assertThat(folder.resolve("c.lesson")).content().contains("--edges alpha-beta,beta-gamma");
    }
}
