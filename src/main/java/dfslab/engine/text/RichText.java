package dfslab.engine.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A lesson's text: {@code **bold**} and {@code `code`}. A backslash before an asterisk, a backtick or itself is plain. */
public final class RichText {
    private static final Pattern PIECE =
            Pattern.compile("\\\\([*`\\\\])|`([^`\\n]++)`|\\*\\*(?=\\S)((?:[^*\\\\\\n]|\\\\.|\\*(?!\\*))++)\\*\\*");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([*`\\\\])");

    public enum Style {
        PLAIN,
        BOLD,
        CODE
    }

    public record Span(Style style, String text) {}

    private RichText() {}

    /** A mark that is not closed on its line stands for itself. */
    public static List<Span> parse(String text) {
        List<Span> spans = new ArrayList<>();
        Matcher piece = PIECE.matcher(text);
        int done = 0;
        while (piece.find()) {
            spans.add(new Span(Style.PLAIN, text.substring(done, piece.start())));
            spans.add(
                    piece.group(1) != null
                            ? new Span(Style.PLAIN, piece.group(1))
                            : piece.group(2) != null
                                    ? new Span(Style.CODE, piece.group(2))
                                    : new Span(
                                            Style.BOLD,
                                            ESCAPE.matcher(piece.group(3)).replaceAll("$1")));
            done = piece.end();
        }
        spans.add(new Span(Style.PLAIN, text.substring(done)));
        return spans.stream().filter(span -> !span.text().isEmpty()).toList();
    }

    /** The words without their marks. */
    public static String plain(String text) {
        return parse(text).stream().map(Span::text).collect(joining());
    }

    /** Text that shows exactly as the given one is written. It is the same where nothing could be taken for a mark. */
    public static String escaped(String text) {
        return PIECE.matcher(text).find() ? text.replaceAll("[*`\\\\]", "\\\\$0") : text;
    }
}
