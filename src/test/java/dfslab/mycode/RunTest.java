package dfslab.mycode;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.text.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the programs in samples/programs, as they are and with faults put in. The untagged tests are short, and need only the JDK. */
class RunTest {
    @TempDir
    Path folder;

    static Samples.Result run(Path folder, String name, String source, Object... options) throws IOException {
        Path file = Files.writeString(folder.resolve(name), source);
        Samples.Result result = Samples.run(
                name.split("[-.]", -1)[0] + " run",
                Stream.concat(Stream.of(file), Stream.of(options)).toArray());
        assertThat(file).as("the user's file").hasContent(source);
        return result;
    }

    private Samples.Result run(String name, Object... options) throws IOException {
        return run(folder, name, Samples.text("programs/" + name), options);
    }

    private void assertFollowed(String name, String followed) throws IOException {
        Samples.Result result = run(name);
        assertThat(result.out()).startsWith("Correct: ").contains(followed);
        assertThat(result.code()).isZero();
    }

    @Test
    void aRightJavaProgramIsFollowedWithNoHints() throws IOException {
        assertFollowed("cut-twin.java", "function get, with c, r as");
    }

    @Tag("programs")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lock-argument.java    | Only its first 5,000,000 calls
            lock-lengths.java     | function count, with path as
            lock-late.java        | function arrange, with order[k-1] as
            cycles-array.java     | function travel, with route[top] as
            cut-cells.java        | No recursive search
            lock-depth.c          | function search, with path[depth-1] as
            lock-back.cpp         | function grow, with p.back() as
            lock-permutations.cpp | No recursive search
            cycles-unmarked.cpp   | function visit, with city as
            cut-point.cpp         | function walk, with p.col, p.row as
            lock-memory.py        | function ways, with r, c as
            cycles-generator.py   | function routes, with path as
            cut-tuple.py          | function cut, with point as
            """)
    void soIsEveryOtherRightProgram(String name, String followed) throws IOException {
        assertFollowed(name, followed);
    }

    private static Stream<Object[]> faults() {
        return Samples.text("programs/faults.tsv")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", 4))
                .map(parts -> new Object[] {parts[0], parts[1], parts[2], parts[3]});
    }

    /** One of the faults that take least time, in a program that needs only the JDK. */
    private static boolean isQuick(Object[] fault) {
        return fault[3].toString().startsWith("Line 15 makes an illegal move");
    }

    static Stream<Object[]> quickFaults() {
        return faults().filter(RunTest::isQuick);
    }

    static Stream<Object[]> otherFaults() {
        return faults().filter(fault -> !isQuick(fault));
    }

    private void assertExplained(String name, String right, String wrong, String said) throws IOException {
        String source = Samples.text("programs/" + name);
        assertThat(source).contains(right);
        Samples.Result result = run(
                folder,
                name,
                source.replaceFirst(Pattern.quote(right), Matcher.quoteReplacement(wrong)),
                "--time-limit",
                60);
        assertThat(result.out()).contains(said.split("\t", -1));
        assertThat(result.code()).isOne();
    }

    @ParameterizedTest
    @MethodSource("quickFaults")
    void aFaultInJavaIsExplained(String name, String right, String wrong, String said) throws IOException {
        assertExplained(name, right, wrong, said);
    }

    @Tag("programs")
    @ParameterizedTest
    @MethodSource("otherFaults")
    void soIsEveryOtherFault(String name, String right, String wrong, String said) throws IOException {
        assertExplained(name, right, wrong, said);
    }

    /** Our programs take their moves in our order, so their calls are the steps of our search. */
    private void assertTracesAsOurs(String problem, CodeLanguage language) throws IOException {
        String name = problem + "." + language.extension();
        String scene = Map.of(
                        "lock",
                        "--seen 2-4,2-5,8-5,8-6 --prune seen",
                        "cycles",
                        "--start 5 --prune dead-end,cut-off",
                        "cut",
                        "--prune trapped")
                .get(problem);
        List<Object> options = new ArrayList<>(List.of("--trace"));
        if (problem.equals("lock")) {
            options.addAll(
                    List.of("--input", Files.writeString(folder.resolve("in"), "一组数据：\n１\n4\n2,4\n2 5\n8 5\n8 6\n")));
        }
        List<String> ours = Samples.run(problem + " trace " + scene)
                .out()
                .lines()
                .map(line -> line.split("\t", 2)[1])
                .filter(step -> step.startsWith("enter") || step.startsWith("leave"))
                .toList();
        Samples.Result result = run(
                folder,
                name,
                Assets.ofProblem(problem, name.replace(problem, "listing") + ".txt")
                        .orElseThrow(),
                options.toArray());
        assertThat(result.out().lines())
                .containsExactlyElementsOf(IntStream.range(0, ours.size())
                        .mapToObj(at -> (at + 1) + "\t" + ours.get(at))
                        .toList());
        assertThat(result.code()).isZero();
    }

    @Tag("programs")
    @ParameterizedTest
    @ValueSource(strings = {"lock", "cycles", "cut"})
    void ourJavaProgramsMakeTheCallsOfOurSearch(String problem) throws IOException {
        assertTracesAsOurs(problem, CodeLanguage.JAVA);
    }

    @Tag("programs")
    @ParameterizedTest
    @ValueSource(strings = {"lock", "cycles", "cut"})
    void soDoTheOtherSix(String problem) throws IOException {
        assertTracesAsOurs(problem, CodeLanguage.CPP);
        assertTracesAsOurs(problem, CodeLanguage.PYTHON);
    }

    @Tag("programs")
    @Test
    void theUserCanChooseTheFunctionAndTheVertex() throws IOException {
        Samples.Result twin = run("cut-twin.java", "--function", "get", "--vertex", "twinC, twinR", "--trace");
        assertThat(twin.out()).startsWith("1\tenter\t-\n2\tenter\tU\n3\tenter\tUU\n");
        assertThat(twin.err()).contains("Its search makes 4,061 calls. Ours makes 1,016, or 966 with pruning.");
        Samples.Result unknown = run("cut-twin.java", "--function", "dfs");
        assertThat(unknown.err()).contains("no function \"dfs\". It has: get, main");
        Samples.Result undeclared = run("cut-twin.java", "--vertex", "x, y");
        assertThat(undeclared.err()).contains("The vertex \"x, y\" does not compile");
        Samples.Result changing = run("cut-twin.java", "--vertex", "r++, c");
        assertThat(changing.err()).contains("changes nothing");
        assertThat(List.of(unknown, undeclared, changing))
                .allMatch(result -> result.code() == 2 && result.out().isEmpty());
    }

    private String assertStopsAtLine(String name, String right, String wrong, int line) throws IOException {
        Samples.Result result =
                run(folder, name, Samples.text("programs/" + name).replace(right, wrong));
        assertThat(result.err())
                .contains(name + ": line " + line + ": This does not compile: ")
                .doesNotContain("dfslab");
        assertThat(result.code()).isEqualTo(2);
        return result.err();
    }

    @Test
    void aCompileErrorIsAtTheUsersOwnLine() throws IOException {
        assertThat(assertStopsAtLine("cut-twin.java", "twinR - dr[d]", "twinR - dx[d]", 15))
                .contains("cannot find symbol: variable dx");
    }

    @Test
    void aFullWidthCharacterIsNamed() throws IOException {
        String source = Samples.text("programs/cut-twin.java").replace("total++;", "total++； // 加一，返回");
        assertThat(run(folder, "cut.java", source).err())
                .contains("line 9", "\"；\" (U+FF1B) is not the plain character");
    }

    @Tag("programs")
    @Test
    void soItIsInTheOtherLanguages() throws IOException {
        assertStopsAtLine("cut-point.cpp", "m.row,", "m.line,", 13);
        assertStopsAtLine("lock-depth.c", "used[i] = 1;", "used[i] = 1", 33);
        assertStopsAtLine("cut-tuple.py", "self.cut(to)", "self.cut(to))", 15);
    }

    @Tag("programs")
    @Test
    void anEndlessLoopIsStoppedWithItsCalls() throws IOException {
        String source = Samples.text("programs/cut-point.cpp").replace("return 1;", "for (;;) {}");
        Samples.Result result = run(folder, "cut.cpp", source, "--time-limit", 2, "--trace");
        assertThat(result.out()).isEqualTo("1\tenter\tU\n2\tenter\tUR\n3\tenter\tURR\n4\tenter\tURRR\n");
        assertThat(result.err()).contains("stopped after 2 seconds");
        assertThat(result.code()).isOne();
    }

    @Test
    void badFilesAreRefusedBeforeAnythingRuns() throws IOException {
        assertThat(run(folder, "cut.txt", "509").err()).contains("cut.txt: This is not a program");
        assertThat(run(folder, "cut.py", " \n").err()).contains("cut.py: There is no program");
        Samples.Result input =
                run("lock-lengths.java", "--input", Files.writeString(folder.resolve("in"), "1\n1\n2 10\n"));
        assertThat(input.err()).contains("in: line 3").doesNotContain("rights");
        assertThat(input.code()).isEqualTo(2);
    }
}
