package dfslab.engine.judge;

import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Patterns;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line of someone's output that is not blank, without the trailing space that judges forgive. */
public record OutputLine(int number, String text) {
    private static final Pattern DIGITS = Pattern.compile("\\d{1,100}");

    public static List<OutputLine> split(String output) {
        List<String> lines = Patterns.lines(InputText.plain(output)).toList();
        return IntStream.range(0, lines.size())
                .filter(at -> !lines.get(at).isBlank())
                .mapToObj(at -> new OutputLine(at + 1, lines.get(at).stripTrailing()))
                .toList();
    }

    public static List<BigInteger> numbersIn(String text) {
        return Patterns.matches(DIGITS, text)
                .map(match -> new BigInteger(match.group()))
                .toList();
    }

    public Message place() {
        return Message.of("check.line", Integer.toString(number));
    }

    public Verdict wrongFormat(String expected) {
        return Verdict.of(
                Verdict.Finding.FORMAT_ONLY,
                Message.of(
                        "check.should-read", place(), InputText.excerpt(text, 2 * expected.length() + 40), expected));
    }

    public Verdict stray() {
        return Verdict.of(Verdict.Finding.FORMAT_ONLY, Message.of("check.stray", place(), InputText.excerpt(text)));
    }
}
