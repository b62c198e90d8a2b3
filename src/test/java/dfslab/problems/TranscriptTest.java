package dfslab.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.judge.Verdict;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptTest {
    private static Verdict check(String problem, String input, String output) {
        return Samples.judged(problem).judge().check(input, output, Progress.NONE);
    }

    private static String said(Verdict verdict) {
        return Language.ENGLISH.say(verdict.message());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "509\n\nProcess finished with exit code 0",
                "509\nTime: 31 ms",
                "509 (0.03 s)",
                "509\n0.031",
                "509请按任意键继续. . .",
                "509\n用时：3毫秒",
                "C:\\jdk17\\bin\\java.exe Main\n509\n进程已结束，退出代码为 0",
                "509\nProcess returned 0 (0x0)   execution time : 0.047 s\nPress any key to continue.",
                "509\nreal\t0m0.004s"
            })
    void consoleTextAroundARightAnswerIsFormatOnly(String output) {
        assertThat(check("cut", "", output).finding()).isEqualTo(Verdict.Finding.FORMAT_ONLY);
        assertThat(said(check("cut", "", output.replace("509", "510")))).contains("Wrong total", "with 510");
    }

    @Test
    void anIdesFooterIsNamedByItsLine() {
        assertThat(said(check("cut", "", Samples.text("outputs/cut-timing.out"))))
                .startsWith("Format only")
                .contains("line 3");
    }

    @Test
    void echoedInputIsFormatOnlyAndHidesNoWrongAnswer() {
        String input = Samples.text("lock-judge.in");
        String console = Samples.text("outputs/lock-console.out");
        assertThat(check("lock", input, console).finding()).isEqualTo(Verdict.Finding.FORMAT_ONLY);
        assertThat(said(check("lock", input, console.replace("258", "259"))))
                .contains("line 19 answers case 3 with 259");
        assertThat(said(check("lock", "0", "0"))).contains("answers with 0");
        String routes = Samples.text("cycles-judge.in");
        assertThat(check(
                                "cycles",
                                routes,
                                routes + "\n" + Samples.text("cycles-judge.out")
                                        + "\nProcess exited after 0.5 seconds with return value 0")
                        .finding())
                .isEqualTo(Verdict.Finding.FORMAT_ONLY);
    }

    @ParameterizedTest
    @CsvSource({
        "cut, '', 1018, quarter turn",
        "cut, '', 255, mirror images",
        "lock, 1 0, 10096, touching dots",
        "lock, 0, 140704, exactly 8 dots",
        "lock, 1 0, 1624, exactly 4 dots"
    })
    void theTotalOfAnotherQuestionIsNamed(String problem, String input, String total, String words) {
        Verdict verdict = check(problem, input, total);
        assertThat(said(verdict)).startsWith("Wrong total").contains(words);
        assertThat(Samples.count(verdict.exhibit().orElseThrow().question())).hasToString(total);
    }

    @Test
    void routesInOneDirectionAreNamed() {
        String half =
                Samples.run("cycles list --as judge --undirected --start 5").out();
        assertThat(said(check("cycles", Samples.text("cycles-judge.in"), half)))
                .startsWith("Missing")
                .contains("one direction only");
    }

    @Test
    void theLockTakesOneCaseWithoutACaseCount() {
        assertThat(check("lock", Samples.text("pasted/lock-no-T.in"), "2047").finding())
                .isEqualTo(Verdict.Finding.CORRECT);
    }
}
