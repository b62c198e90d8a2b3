package dfslab.mycode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.Samples;
import dfslab.engine.search.Progress;
import dfslab.mycode.process.Tools;
import dfslab.mycode.source.Guidance;
import dfslab.mycode.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding a compiler that works, and leaving no process behind. */
class ToolsTest {
    /** Starts a process that detaches itself, notes both ids and its folder in a file, and never ends. */
    private static final String SPAWNER = """
        import java.nio.file.*;
        public class Main {
            public static void main(String[] args) throws Exception {
                new ProcessBuilder("sh", "-c", "(setsid sleep 600 & echo $! > child)").start().waitFor();
                String ids = ProcessHandle.current().pid() + "\\n" + Files.readString(Path.of("child"));
                Files.move(Files.writeString(Path.of("%1$s.part"), ids + Path.of("").toAbsolutePath()), Path.of("%1$s"));
                Thread.currentThread().join();
            }
        }
        """;

    @TempDir
    Path folder;

    private static Trial trial(String name, String source) {
        return new Trial(Samples.judged("cut"), SourceFile.of(name, source), Optional.empty(), Guidance.NONE, 600);
    }

    private void script(String name, String text) throws IOException {
        assertThat(Files.writeString(folder.resolve(name), "#!/bin/sh\n" + text)
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"a.c,GCC", "a.cpp,g++", "a.java,JDK", "a.py,Python 3"})
    void aMissingToolIsNamed(String name, String tool) {
        assertThatThrownBy(() -> trial(name, "x").run(new Tools(List.of(folder)), Progress.NONE))
                .hasMessageContaining("Install")
                .hasMessageContaining(tool);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aMainMethodOfJava25IsNotBlamedOnAnOlderJdk() throws IOException {
        script("javac", "echo 'error: invalid source release: 25' >&2; exit 2");
        assertThatThrownBy(() -> trial("A.java", "class A { public void main(String[] a) {} }")
                        .run(new Tools(List.of(folder)), Progress.NONE))
                .hasMessageContainingAll("needs JDK 25", "public static void main");
    }

    @ParameterizedTest
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @ValueSource(strings = {"Unable to locate a Java Runtime.", "Main.java:1: error: too new for me"})
    @Tag("programs")
    void aStubOrAnOldJdkGivesWayToTheNext(String said) throws IOException {
        script("javac", "echo '" + said + "' >&2; exit 1");
        Trial trial = trial("cut.java", Samples.text("programs/cut-twin.java"));
        Tools both = new Tools(Stream.concat(Stream.of(folder), Tools.system().folders().stream())
                .toList());
        assertThat(trial.run(both, Progress.NONE).right()).isTrue();
        assertThatThrownBy(() -> trial.run(new Tools(List.of(folder)), Progress.NONE))
                .hasMessageContaining(said.substring(said.length() - 14));
    }

    @ParameterizedTest
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @Tag("programs")
    @CsvSource({"cut-next98.cpp, 061 calls", "cut-point.cpp, Its search makes", "cycles-noreturn.cpp, Missing return"})
    void clangWithItsOwnLibraryRunsContestCode(String name, String said) throws IOException {
        script("g++", "PATH=\"${PATH#*:}\" exec clang++ -stdlib=libc++ \"$@\"");
        String source = Samples.text((name.contains("point") ? "programs/" : "judged/") + name)
                .replaceFirst("#include <\\w+>", "#include <bits/stdc++.h>");
        Review review = new Trial(
                        Samples.judged(name.split("-", 2)[0]),
                        SourceFile.of(name, source),
                        Optional.empty(),
                        Guidance.NONE,
                        60)
                .run(new Tools(List.of(folder)), Progress.NONE);
        assertThat(review.verdict() + " " + review.remarks()).contains(said);
    }

    /** A process that has ended may wait to be collected, but then has no command. */
    private static boolean isAllGone(List<? extends String> note) {
        return Files.notExists(Path.of(note.get(2)))
                && note.subList(0, 2).stream()
                        .allMatch(id -> ProcessHandle.of(Long.parseLong(id))
                                .flatMap(process -> process.info().command())
                                .isEmpty());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void cancelEndsEvenADetachedChildAndRemovesTheFolder() throws IOException {
        Path told = folder.resolve("told");
        Progress untilTold = fraction -> {
            if (Files.exists(told)) {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> trial("Main.java", SPAWNER.formatted(told)).run(Tools.system(), untilTold))
                .isInstanceOf(CancellationException.class);
        assertThat(Files.readAllLines(told)).matches(ToolsTest::isAllGone);
    }

    /** The time limit is far longer than the test's own, so only the watchdog can make this end. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void soDoesKillingTheApp() throws Exception {
        Path told = folder.resolve("told");
        Path source = Files.writeString(folder.resolve("Main.java"), SPAWNER.formatted(told));
        Process app = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dfslab.Main",
                        "cut",
                        "run",
                        source.toString(),
                        "--time-limit",
                        "600")
                .start();
        while (Files.notExists(told)) {
            assertThat(app.waitFor(20, TimeUnit.MILLISECONDS)).isFalse();
        }
        app.destroyForcibly().waitFor();
        while (!isAllGone(Files.readAllLines(told))) {
            Thread.sleep(20);
        }
        assertThat(Files.readAllLines(told)).matches(ToolsTest::isAllGone);
    }
}
