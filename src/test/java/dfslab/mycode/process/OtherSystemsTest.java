package dfslab.mycode.process;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.engine.search.Progress;
import dfslab.mycode.Trace;
import dfslab.mycode.Tracing;
import dfslab.mycode.source.Guidance;
import dfslab.mycode.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Takes the branches for Windows and macOS, as far as Linux can pretend to be those. */
@EnabledOnOs(OS.LINUX)
class OtherSystemsTest {
    /** Runs the tracer under another system's name. The mmap of Windows makes a file longer, and there it must still be empty. */
    private static final String PRETENDER = """
            #!/bin/sh
            PATH="${PATH#*:}" exec python3 -c '
            import mmap, os, sys
            def as_on_windows(file, size, real=mmap.mmap):
                assert os.fstat(file).st_size == 0
                os.ftruncate(file, size)
                return real(file, size)
            sys.platform, sys.argv = "%s", sys.argv[1:]
            mmap.mmap = as_on_windows if sys.platform == "win32" else mmap.mmap
            exec(open(sys.argv[0]).read())
            ' "$@"
            """;

    private static final String DOWN = "def down(n): return n and down(n - 1)\ndown(2)\n";

    @TempDir
    Path folder;

    private String outputOn(String platform, String program) throws IOException {
        Path python = Files.writeString(folder.resolve("python3"), PRETENDER.formatted(platform));
        assertThat(python.toFile().setExecutable(true)).isTrue();
        Trace trace = new Tracing(SourceFile.of("a.py", DOWN + program), "", Guidance.NONE, 60)
                .run(new Tools(List.of(folder)), () -> false, Progress.NONE);
        assertThat(trace.notes()).isEmpty();
        assertThat(trace.total()).hasValue(3);
        return trace.exit().output().strip();
    }

    private static List<String> foldersOn(String system, String path) {
        return Tools.of(system, name -> Optional.of(path).filter(any -> name.equals("PATH"))).folders().stream()
                .map(Path::toString)
                .toList();
    }

    @Test
    void anAppThatFinderStartsLooksWhereMacUsersInstallPython() {
        assertThat(foldersOn("Mac OS X", "/usr/bin:/bin:/usr/sbin:/sbin"))
                .containsSubsequence(
                        "/opt/homebrew/bin",
                        "/usr/local/bin",
                        "/Library/Frameworks/Python.framework/Versions/Current/bin",
                        "/usr/bin");
        assertThat(foldersOn("Mac OS X", "/venv/bin:/usr/bin"))
                .containsSubsequence("/venv/bin", "/opt/homebrew/bin", "/usr/bin");
        assertThat(foldersOn("Linux", "/usr/bin")).doesNotContain("/opt/homebrew/bin");
    }

    @Tag("programs")
    @Test
    void onlyAProgramThatGoesDeepAndNeedsNoMainThreadLeavesIt() throws IOException {
        String isOnMain = "import threading\nprint(threading.current_thread() is threading.main_thread())\n";
        String goesDeep = "import sys\nsys.setrecursionlimit(10**6)\n";
        String handlesSignal = "import signal\nsignal.signal(signal.SIGINT, print)\n";

        assertThat(outputOn("darwin", isOnMain)).isEqualTo("True");
        assertThat(outputOn("darwin", goesDeep + handlesSignal + isOnMain)).isEqualTo("True");
        assertThat(outputOn("darwin", goesDeep + isOnMain)).isEqualTo("False");
    }

    @Tag("programs")
    @Test
    void onWindowsTheLogIsNotFilledWithZerosFirst() throws IOException {
        assertThat(outputOn("win32", "print(1)")).isEqualTo("1");
    }
}
