package dfslab.problems.cut;

import dfslab.engine.question.Notation;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Words;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names a grid point by a column letter and a row number, with {@code a1} the top left corner. */
record PointNames(Grid board) implements Notation {
    private static final Pattern NAME = Pattern.compile("([a-z])(\\d{1,2})");

    @Override
    public String move(int point) {
        return letterOf(board.column(point)) + (board.row(point) + 1);
    }

    static String letterOf(int column) {
        return String.valueOf((char) ('a' + column));
    }

    @Override
    public Path parse(String text) {
        return Path.of(Words.items(text).stream().mapToInt(this::point).toArray());
    }

    private int point(String word) {
        Matcher name = NAME.matcher(word.toLowerCase(Locale.ROOT));
        if (name.matches()) {
            int column = name.group(1).charAt(0) - 'a';
            int row = Integer.parseInt(name.group(2)) - 1;
            if (column <= board.size().columns()
                    && row >= 0
                    && row <= board.size().rows()) {
                return row * (board.size().columns() + 1) + column;
            }
        }
        throw new BadInput("cut.no-point", InputText.excerpt(word), move(board.points() - 1));
    }
}
