package dfslab.engine.text;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Cleans up what users type, paste or save.  */
public final class InputText {
    public static final int LIMIT_MB = 16;
    public static final int LIMIT = LIMIT_MB << 20;
    private static final int EXCERPT = 40;

    private InputText() {}

    /**
     * Hands text to a parser.
     *
     * @param fileName for complaints to name; empty for pasted text
     */
    public static <T> T parse(String text, String fileName, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (BadInput e) {
            throw fileName.isEmpty() ? e : e.in(fileName);
        }
    }

    /** Pasted text, held to the limits of a file. */
    public static String pasted(String text) {
        if (text.length() > LIMIT) {
            throw new BadInput("input.too-large", LIMIT_MB);
        }
        if (text.indexOf('\0') >= 0) {
            throw new BadInput("input.binary");
        }
        return withPlainLineEnds(text);
    }

    /** Text with {@code \n} line ends and no byte-order mark. */
    public static String withPlainLineEnds(String text) {
        return text.replace("\uFEFF", "")
                .replace("\r\r\n", "\n")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** A line without the spaces of any kind at its end. A pattern would take quadratic time on a long run of them. */
    public static String stripEnd(String line) {
        int end = line.length();
        while (end > 0 && (line.charAt(end - 1) == '\t' || Character.isSpaceChar(line.charAt(end - 1)))) {
            end--;
        }
        return line.substring(0, end);
    }

    /** Full-width characters as ASCII, any kind of space as a plain one, and no invisible characters. */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c >= '！' && c <= '～') {
                plain.append((char) (c - '！' + '!'));
            } else if (c == '、') {
                plain.append(',');
            } else if (Character.isSpaceChar(c) || c == '\f') {
                plain.append(' ');
            } else if (Character.getType(c) != Character.FORMAT && c != '\u001A') {
                plain.append(c);
            }
        }
        return plain.toString();
    }

    /** As much of the user's text as a one-line message can quote. */
    public static String excerpt(String text) {
        return excerpt(text, EXCERPT);
    }

    public static String excerpt(String text, int length) {
        String line = text.length() > length ? text.substring(0, length) + "…" : text;
        return line.replaceAll("\\p{Cntrl}", " ");
    }

    /** The runs of digits in a text, which are all that a contest's input or output means. */
    public static List<String> digitsIn(String text) {
        return Patterns.findAll(Pattern.compile("\\d+"), plain(text));
    }
}
