package dfslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.Samples;
import dfslab.io.file.FileBatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command harms a file that it was not told to replace, or shows one that it was not told to read. */
class UsersFilesTest {
    private static final String TRIANGLE = "secret1 secret2\nsecret2 secret3\nsecret3 secret1\n";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Samples.Result renderLesson(String graphFile, String output) throws IOException {
        Path lesson = write(
                "class/a.lesson", "dfs-lab lesson 2\ntitle: T\n## P\nscene: cycles --file \"" + graphFile + "\"\n");
        return Samples.run("lesson render", lesson, "-o", folder.resolve(output));
    }

    @Test
    void framesReplaceNothingWithoutForceAndNeverDelete() throws IOException {
        for (int number = 2; number <= 5; number++) {
            write("photo-000" + number + ".png", "mine");
        }
        String render = "lock render --steps 1-3 --width 64 -o";
        Samples.Result refused = Samples.run(render, folder.resolve("photo.png"));
        assertThat(refused.code()).isOne();
        assertThat(refused.err()).contains("2 files", "photo-0002.png", "--force");
        assertThat(folder.toFile().listFiles())
                .hasSize(4)
                .allSatisfy(file -> assertThat(file).hasContent("mine"));

        assertThat(Samples.run(render, folder.resolve("photo.png"), "--force").err())
                .contains("photo-0004.png was there before");
        assertThat(folder.toFile().list()).hasSize(5);
        assertThat(Files.size(folder.resolve("photo-0003.png"))).isGreaterThan(100);
        assertThat(folder.resolve("photo-0005.png")).hasContent("mine");
    }

    @Test
    void aKeyIsReplacedOnlyIfNamedOrForced() throws IOException {
        Path key = write("s-key.html", "mine");
        String worksheet = "cut worksheet --size 4 --seed 1 -o";
        assertThat(Samples.run(worksheet, folder.resolve("s.html")).err()).contains("s-key.html", "--force");
        assertThat(folder.toFile().list()).containsExactly("s-key.html");
        assertThat(key).hasContent("mine");
        assertThat(Samples.run(worksheet, folder.resolve("s.html"), "--force").code())
                .isZero();
        assertThat(Samples.run(worksheet, folder.resolve("s.html"), "--key", key)
                        .code())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "g.csv, render -o, g.csv",
        "g.html, render -o, ./g.html",
        "g.html, worksheet -o, g.html",
        "g-key.html, worksheet --force -o, g.html",
        "g-0002.png, render --steps 1-2 --force -o, g.png"
    })
    void anInputIsNeverReplaced(String input, String verb, String output) throws IOException {
        Path graph = write(input, TRIANGLE);
        Samples.Result result = Samples.run("cycles " + verb, folder.resolve(output), "--file", graph);
        assertThat(result.err()).contains("is an input of this command");
        assertThat(result.code()).isEqualTo(2);
        assertThat(graph).hasContent(TRIANGLE);
    }

    @Test
    void norIsALessonOrItsGraph() throws IOException {
        Path lesson = write("a.html", "dfs-lab lesson 2\ntitle: T\n## P\nscene: lock\n");
        assertThat(Samples.run("lesson render", lesson, "-o", lesson).err()).contains("is an input");
        write("class/g.html", TRIANGLE);
        assertThat(renderLesson("g.html", "class/g.html").err()).contains("is an input");
    }

    @ParameterizedTest
    @ValueSource(strings = {"g.txt", "graphs/g.txt"})
    void aLessonFindsAFileInItsOwnFolder(String name) throws IOException {
        write("class/" + name, TRIANGLE);
        assertThat(renderLesson(name, "page.html").code()).isZero();
        assertThat(folder.resolve("page.html")).content(UTF_8).contains("secret2");
    }

    @Test
    @org.junit.jupiter.api.condition.DisabledOnOs(
            value = org.junit.jupiter.api.condition.OS.WINDOWS,
            disabledReason = "Making a link needs extra rights there.")
    void aLessonReadsNoOtherFile() throws IOException {
        Path outside = write("private.txt", TRIANGLE);
        write("class/.hidden/g.txt", TRIANGLE);
        Files.createSymbolicLink(folder.resolve("class/link.txt"), outside);
        for (String name : List.of(outside.toString(), "../private.txt", "link.txt", ".hidden/g.txt")) {
            Samples.Result result = renderLesson(name, "page.html");
            assertThat(result.err())
                    .contains("line 4", "into " + folder.resolve("class"))
                    .doesNotContain("secret");
            assertThat(result.code()).isEqualTo(2);
            assertThat(folder.resolve("page.html")).doesNotExist();
        }
    }

    /** What is in the folder at any moment is what a kill at that moment would leave. */
    @Test
    @org.junit.jupiter.api.condition.DisabledOnOs(
            value = org.junit.jupiter.api.condition.OS.WINDOWS,
            disabledReason = "There the scratch file is visible until the process ends.")
    void anUnfinishedExportHasNothingInTheFolder() {
        try (FileBatch batch = new FileBatch()) {
            batch.add(folder.resolve("a"), false, out -> out.write('a'));
            batch.add(folder.resolve("b"), false, out -> out.write('b'));
            assertThat(folder).isEmptyDirectory();
            batch.commit();
        }
        assertThat(folder.toFile().listFiles())
                .hasSize(2)
                .allSatisfy(file -> assertThat(file).hasContent(file.getName()));
    }

    @Test
    void aFileThatAppearsDuringAnExportIsKept() throws IOException {
        try (FileBatch batch = new FileBatch()) {
            batch.add(folder.resolve("a"), false, out -> out.write('a'));
            batch.add(folder.resolve("b"), false, out -> out.write('b'));
            write("b", "mine");
            assertThatThrownBy(batch::commit).hasMessageContaining("already there");
        }
        assertThat(folder.toFile().listFiles())
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent("mine"));
    }
}
