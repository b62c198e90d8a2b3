package dfslab.problems.maze;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Patterns;
import dfslab.engine.text.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads a map as people have it: rows of letters or of the digits 0 and 1, with or without a size line, spaces, commas and brackets.
 * Anything that would need a guess is refused with its line.
 */
final class MapReader {
    /** The longest text that a map of the largest size needs, with room for any indentation. */
    private static final int LONGEST = 100_000;

    private static final Pattern CELLS = Pattern.compile("[^\\s,;\"'“”‘’()\\[\\]{}]+");

    /** A row of the text, cut at its separators. */
    private record Row(int line, List<String> words) {
        String cells() {
            return String.join("", words);
        }

        BadInput complaint(String key, Object... arguments) {
            return new BadInput(key, arguments).atLine(line);
        }
    }

    private MapReader() {}

    private static List<Row> rowsOf(String text) {
        List<Row> rows = new ArrayList<>();
        int number = 0;
        for (String line : InputText.plain(text).split("\n", -1)) {
            number++;
            // In code, the rows follow a name, and each ends at its bracket or at the quotes of a longer string.
            String literal =
                    rows.isEmpty() ? line.replaceFirst("^[^=#]*=\\s*(\\w+\\.array|new [\\w\\[\\]]+)?", "") : line;
            for (String part : literal.split("[\\]}]|(?<=[^\"'\\s,]{2}[\"'])\\s*,", -1)) {
                List<String> words = Patterns.findAll(CELLS, part);
                if (!words.isEmpty()) {
                    rows.add(new Row(number, words));
                }
            }
        }
        return rows;
    }

    private static boolean looksLikeASize(Row row) {
        return row.words().size() <= 2 && row.cells().matches("\\d{1,6}");
    }

    private static List<Row> withoutSize(List<Row> rows) {
        if (rows.size() < 2 || !looksLikeASize(rows.get(0))) {
            return rows;
        }
        List<Row> map = rows.subList(1, rows.size());
        List<Integer> said = rows.get(0).words().stream().map(Integer::valueOf).toList();
        int columns = map.get(0).cells().length();
        int first = said.get(0);
        int last = said.get(said.size() - 1);
        if (Math.max(first, last) > 1
                && ((first == map.size() && last == columns) || (first == columns && last == map.size()))) {
            return map;
        }
        if (!rows.get(0).cells().matches("[01]+")) {
            throw rows.get(0)
                    .complaint(
                            "maze.size-differs",
                            String.join(" ", rows.get(0).words()),
                            new Size(map.size(), columns).label());
        }
        return rows;
    }

    /** The cells of each row, without a line that may be a size. */
    private static List<String> roughRowsOf(String text) {
        List<Row> all = text.length() > LONGEST ? List.of() : rowsOf(text);
        boolean hasSize = !all.isEmpty()
                && looksLikeASize(all.get(0))
                && all.get(0).cells().length() < all.get(all.size() - 1).cells().length();
        return all.stream().skip(hasSize ? 1 : 0).map(Row::cells).toList();
    }

    /** Whether a text is rows of 0 and 1, which may be a map or a graph's matrix. */
    static boolean isBinary(String text) {
        return String.join("", roughRowsOf(text)).matches("[01]{2,}");
    }

    /** Whether a text looks like a map, right or wrong, and more like a map than like a graph. */
    static boolean isMap(String text) {
        List<String> rows = roughRowsOf(text);
        String cells = String.join("", rows);
        if (!cells.matches("[01]+")) {
            return !cells.isEmpty() && cells.replaceAll("[^.#]", "").length() * 2 >= cells.length();
        }
        boolean isSquare = rows.stream().allMatch(row -> row.length() == rows.size());
        // A matrix of a graph is square, and seldom has loops.
        return rows.size() > 1
                && rows.get(0).length() > 2
                && (!isSquare
                        || IntStream.range(0, rows.size())
                                .anyMatch(at -> rows.get(at).charAt(at) == '1'));
    }

    static Maze read(String text) {
        List<Row> rows = text.length() > LONGEST ? List.of() : withoutSize(rowsOf(text));
        if (rows.isEmpty()) {
            throw new BadInput("maze.no-map", Maze.LARGEST);
        }
        Row first = rows.get(0);
        boolean hasDigits = Character.isDigit(first.cells().charAt(0));
        for (Row row : rows) {
            String stray = row.cells().replaceAll(hasDigits ? "[01]" : "[.#STEGsteg]", "");
            if (!stray.isEmpty()) {
                throw row.complaint(
                        hasDigits ? "maze.bad-digit" : "maze.bad-letter",
                        InputText.excerpt(new String(Character.toChars(stray.codePointAt(0)))));
            }
            if (row.words().size()
                    != (first.words().size() == 1 ? 1 : row.cells().length())) {
                throw row.complaint("maze.spaces");
            }
            if (row.cells().length() != first.cells().length()) {
                throw row.complaint(
                        "maze.ragged", row.cells().length(), first.cells().length());
            }
        }
        Maze open = Maze.open(new Size(rows.size(), first.cells().length()));
        String cells = rows.stream().map(Row::cells).collect(Collectors.joining());
        return new Maze(open.columns(), hasDigits ? ofDigits(cells, rows) : ofLetters(cells, rows));
    }

    private static String ofDigits(String cells, List<Row> rows) {
        char open = cells.charAt(0);
        if (cells.charAt(cells.length() - 1) != open) {
            throw rows.get(rows.size() - 1).complaint("maze.end-in-wall", String.valueOf(open));
        }
        return Maze.START
                + cells.substring(1, cells.length() - 1)
                        .replace(open, Maze.OPEN)
                        .replaceAll("[01]", String.valueOf(Maze.WALL))
                + Maze.END;
    }

    private static String ofLetters(String given, List<Row> rows) {
        String cells = given.toUpperCase(Locale.ROOT).replace('E', Maze.END).replace('G', Maze.END);
        for (char place : new char[] {Maze.START, Maze.END}) {
            int second = cells.indexOf(place, cells.indexOf(place) + 1);
            if (second >= 0) {
                throw rows.get(second / (cells.length() / rows.size()))
                        .complaint(place == Maze.START ? "maze.two-starts" : "maze.two-ends");
            }
        }
        if (cells.indexOf(Maze.START) < 0) {
            throw new BadInput("maze.no-start");
        }
        return cells;
    }
}
