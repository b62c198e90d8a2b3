package dfslab.mycode;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wrong programs that pass the sample, or pass by luck. The first line of each in samples/judged says what is wrong. */
@Tag("programs")
class VerdictTest {
    @TempDir
    Path folder;

    private Samples.Result run(String name, Object... options) throws IOException {
        return RunTest.run(folder, name, Samples.text("judged/" + name), options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        cut-next98.cpp               | 0 | Correct; function dfs, with x, y
        cut-thread-crash.py          | 1 | crashed: IndexError; line 10
        cut-undefined.cpp            | 2 | does not link: dfs(int, int)
        cycles-counter-not-reset.cpp | 1 | Invalid: output line 61 is numbered 61, but it is route 1 from vertex 3; only when there are several cases
        cycles-noreturn.cpp          | 1 | Missing return: the function on line 4
        cycles-path-small.cpp        | 1 | index 20 of an array of type int [20]; line 6
        cycles-unsorted.cpp          | 1 | Out of order; fails a built-in test; 20 5 2
        lock-array-small.cpp         | 1 | index 9 of an array of type int [9]; line 9
        lock-each-length.cpp         | 1 | Wrong total; never read its input; All its paths are legal
        lock-lanqiao-third.cpp       | 1 | the right count is 258; case 3 of the sample
        lock-seen-skips-midpoint.cpp | 1 | fails a built-in test; 3 → 7 passes over 5; lock --seen 3-7 --at refuse:3,7
        """)
    void getsItsRightVerdict(String name, int code, String said) throws IOException {
        Samples.Result result = run(name);
        assertThat(result.out() + result.err()).contains(said.split("; ", -1)).doesNotContain("never reaches");
        assertThat(result.code()).isEqualTo(code);
    }

    @Test
    void onlyTheUsersInputIsRunAndTheVerdictSaysSo() throws IOException {
        Samples.Result result =
                run("lock-seen-skips-midpoint.cpp", "--input", Files.writeString(folder.resolve("in"), "1\n0\n"));
        assertThat(result.out()).startsWith("Correct: 1 line matches the right output. Only your input was run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        cut.c   | int f(int n) { if (n) return 509; } int main() { printf("%d", f(0)); } | Missing return: the function on line 1
        cut.c   | f(n) { printf("%d", n); } main() { f(509); }                           | Correct
        cut.c   | int a[3], i = -1; int main() { printf("%d", 509 + a[i]); }             | index -1 of an array of type int [3]
        cut.c   | int main() { int n; n += 509; printf("%d", n); }                       | line 1 may read "n" before it has a value
        cut.cpp | int f(int n) { if (n) return 509; } int main() { printf("%d", f(1)); } | Correct
        cut.cpp | int main() { std::vector<int> v(1); printf("%d", 509 + 0 * v[1]); }    | an item that a vector
        """)
    void luckIsNoPassAndSoundCodeIsNoFault(String name, String source, String said) throws IOException {
        String includes = name.endsWith(".c") ? "" : "#include <cstdio>\n#include <vector>\n";
        assertThat(RunTest.run(folder, name, includes + source).out()).contains(said);
    }
}
