package dfslab.engine.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rows and columns of a pad or a board. */
public record Size(int rows, int columns) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,4})(?:\\s*[xX×*]\\s*(\\d{1,4}))?");

    /** Reads {@code 6} or {@code 4x6}. */
    public static Size parse(String text) {
        Matcher match = FORM.matcher(InputText.plain(text).strip());
        if (!match.matches()) {
            throw new BadInput("input.size", InputText.excerpt(text));
        }
        int rows = Integer.parseInt(match.group(1));
        return new Size(rows, match.group(2) == null ? rows : Integer.parseInt(match.group(2)));
    }

    public int cells() {
        return rows * columns;
    }

    public boolean isSquare() {
        return rows == columns;
    }

    public String label() {
        return rows + " × " + columns;
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
