package dfslab.engine.judge;

import dfslab.engine.text.Patterns;
import dfslab.engine.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What someone copied from a console: the program's output, and around it perhaps the echo of the input, a timing, or an
 * IDE's own lines.
 */
public record Transcript(List<OutputLine> output, List<OutputLine> noise) {
    private static final String AMOUNT = "(?<![\\d.])\\d++(?:\\.\\d++)?+";
    private static final String UNIT = Patterns.SPACE + "?+(?:(?:[mnuµ]?s|(?:milli)?sec(?:ond)?s?)\\b|毫秒|秒)";
    private static final Pattern NOISE = Pattern.compile(String.join(
            "|",
            "(?i)(?:process (?:exited|finished|returned|terminated)|press (?:any key|enter)|build success|program (?:exited|ended|finished)|exit code|\\[(?:done|running|finished)|请?按任意键|进程已结束|成功构建).*",
            // A prompt, or the command that an IDE runs.
            "^(?:.{0,20}[a-z]:\\\\|/|\\$ |\\S{1,40}@\\S{1,80}[$#%] |(?:real|user|sys)" + Patterns.SPACE + ").*",
            "^" + Patterns.SPACE + "*+[-=_*]{3,}+$",
            "(?:\\btime|elapsed|took|耗时|用时|时间)\\D{0,20}+" + AMOUNT + "(?:" + UNIT + ")?",
            AMOUNT + UNIT,
            "^" + Patterns.SPACE + "*+0\\.\\d*[1-9]\\d*+$"));
    /** No line of console noise is longer, and searching a huge line would be slow. */
    private static final int LONGEST_NOISE = 2_000;

    public static Transcript of(String input, String text) {
        List<OutputLine> lines = OutputLine.split(text);
        Set<OutputLine> echo = echoOf(OutputLine.split(input), lines);
        Map<Boolean, List<OutputLine>> parts =
                lines.stream().collect(Collectors.partitioningBy(line -> echo.contains(line) || isNoise(line.text())));
        return new Transcript(parts.getOrDefault(false, List.of()), parts.getOrDefault(true, List.of()));
    }

    /** A line without its timing or an IDE's words, whose numbers are no answers. */
    static String withoutNoise(String line) {
        return line.length() > LONGEST_NOISE ? line : NOISE.matcher(line).replaceAll("");
    }

    private static boolean isNoise(String line) {
        String rest = withoutNoise(line);
        return !rest.equals(line) && OutputLine.numbersIn(rest).isEmpty();
    }

    /** The lines that repeat the input, if all of it is there in its order, and more. */
    private static Set<OutputLine> echoOf(List<OutputLine> input, List<OutputLine> lines) {
        Set<OutputLine> echo = new HashSet<>();
        for (OutputLine line : lines) {
            if (echo.size() < input.size()
                    && Words.items(line.text())
                            .equals(Words.items(input.get(echo.size()).text()))) {
                echo.add(line);
            }
        }
        return echo.size() == input.size() && lines.size() > input.size() ? echo : Set.of();
    }

    /** Judges the output alone. Noise matters only if nothing else is wrong. */
    public Verdict judgedBy(Function<List<OutputLine>, Verdict> judge) {
        Verdict verdict = judge.apply(output);
        return verdict.finding() == Verdict.Finding.CORRECT && !noise.isEmpty()
                ? noise.get(0).stray()
                : verdict;
    }
}
