package dfslab.graph.file;

import dfslab.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of an edge list or an adjacency list, cut into cells. A cell may be empty, but the last one is not.
 *
 * @param mark what follows the first cell
 */
record Row(int line, List<String> cells, Mark mark) {
    enum Mark {
        NONE,
        COLON,
        DASH,
        ARROW
    }

    private static final Pattern REMARK = Pattern.compile("(?<=[^\\s:,])\\s++(?:# .*|\\{[^{}]*+})$");
    private static final Pattern LINK = Pattern.compile("<?->|→|--|[–—]|(?<= )-(?= )");
    private static final Pattern COLON = Pattern.compile(":(?=\\s|$|[\\[{])|(?<=^\\w{1,20}):(?=[^:]*$)");
    private static final Pattern NUMBER_PAIR = Pattern.compile("[(\\[{]\\s*+(\\d++)[\\s,]++(\\d++)\\s*+[)\\]}]");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"]++|\"\")*+\"|“[^“”]*+”");
    private static final Pattern OPEN_QUOTE = Pattern.compile("(?:^|[,;\t]) ?\"");
    private static final Pattern NUMBERS = Pattern.compile("[\\d\\s]++");
    private static final Pattern SHORT = Pattern.compile(".|\\w?\\d++");
    private static final Pattern PUNCTUATION = Pattern.compile("[,;]");
    private static final Pattern ENDING = Pattern.compile("(?<![,;\\s])[,;\\s]++$");
    private static final Pattern SPACES = Pattern.compile("\\s++");
    private static final Pattern TABS = Pattern.compile("\t[\t ]*+");
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern SEMICOLON = Pattern.compile("[;|]");

    /** Usually one row; a path such as {@code a -- b -- c} or a list of pairs gives one for each edge. */
    static List<Row> of(Lines.Line line, String usualSeparator) {
        String text = line.text();
        String bare = QUOTED.matcher(text)
                .replaceAll(match -> "_".repeat(match.group().length()));
        if (OPEN_QUOTE.matcher(bare).find()) {
            throw new BadInput("graph.unclosed", "\"").atLine(line.number());
        }
        Matcher remark = REMARK.matcher(bare);
        Piece whole = new Piece(text, bare, usualSeparator).slice(0, remark.find() ? remark.start() : text.length());
        if (NUMBER_PAIR.matcher(bare).find()
                && NUMBER_PAIR.matcher(bare).replaceAll("").matches("[\\s,\\[\\]{}]*")) {
            return NUMBER_PAIR
                    .matcher(bare)
                    .results()
                    .map(pair -> new Row(line.number(), List.of(pair.group(1), pair.group(2)), Mark.DASH))
                    .toList();
        }
        Matcher colon = COLON.matcher(whole.bare());
        if (colon.find() && whole.slice(0, colon.start()).isOneName()) {
            return List.of(headed(
                    line,
                    whole.slice(0, colon.start()),
                    whole.slice(colon.end(), whole.text().length()),
                    Mark.COLON));
        }
        List<Piece> path = whole.split(LINK);
        if (path.size() == 1 || !path.get(0).isOneName()) {
            return List.of(new Row(line.number(), whole.cells(), Mark.NONE));
        }
        Mark mark = bare.contains(">") || bare.contains("→") ? Mark.ARROW : Mark.DASH;
        return linked(line, whole, mark);
    }

    private static List<Row> linked(Lines.Line line, Piece whole, Mark mark) {
        List<Piece> items = whole.split(PUNCTUATION).stream()
                .filter(item -> !item.text().isBlank())
                .toList();
        boolean several =
                items.stream().allMatch(item -> LINK.matcher(item.bare()).find());
        List<Row> rows = new ArrayList<>();
        for (Piece item : several ? items : List.of(whole)) {
            List<Piece> path = item.split(LINK);
            for (int at = 1; at < path.size(); at++) {
                Piece next = path.get(at);
                // After a link, "B C" and "2 3" are lists, but "New York" is a name.
                boolean name = next.isOneName()
                        && next.cells().stream()
                                .noneMatch(word -> SHORT.matcher(word).matches());
                rows.add(
                        name
                                ? new Row(
                                        line.number(), List.of(path.get(at - 1).name(), next.name()), mark)
                                : headed(line, path.get(at - 1), next, mark));
            }
        }
        return rows;
    }

    private static Row headed(Lines.Line line, Piece head, Piece rest, Mark mark) {
        List<String> cells = new ArrayList<>(List.of(head.name()));
        cells.addAll(rest.withoutBrackets().cells());
        return new Row(line.number(), cells, mark);
    }

    int width() {
        return cells.size();
    }

    /** The cell at an index, or an empty one past the end. */
    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    Row from(int column) {
        return new Row(line, cells.subList(column, cells.size()), mark);
    }

    /** A part of a line, and the same with everything in quotes masked so that no separator is found there. */
    private record Piece(String text, String bare, String usualSeparator) {
        Piece slice(int from, int to) {
            return new Piece(text.substring(from, to), bare.substring(from, to), usualSeparator);
        }

        List<Piece> split(Pattern separator) {
            List<Piece> pieces = new ArrayList<>();
            int from = 0;
            for (Matcher match = separator.matcher(bare); match.find(); from = match.end()) {
                pieces.add(slice(from, match.start()));
            }
            pieces.add(slice(from, text.length()));
            return pieces;
        }

        boolean isOneName() {
            return bare.strip().chars().noneMatch(c -> ",;|\t".indexOf(c) >= 0);
        }

        Piece withoutBrackets() {
            int opening = Math.max(bare.indexOf('['), bare.indexOf('{'));
            int closing = Math.max(bare.indexOf(']'), bare.indexOf('}'));
            return opening >= 0
                            && closing > opening
                            && bare.substring(0, opening).isBlank()
                    ? slice(opening + 1, closing)
                    : this;
        }

        /** Spaces part cells only where nothing else does, or between numbers. */
        List<String> cells() {
            Piece content =
                    slice(0, ENDING.matcher(bare).replaceFirst("").length()).withoutEnds();
            // "New York,," is one cell of a spreadsheet's row.
            boolean spaced = content.isOneName() && !bare.endsWith(",,") && !bare.endsWith(";;");
            List<String> cells = new ArrayList<>();
            for (Piece cell : content.split(content.separator())) {
                if (spaced || NUMBERS.matcher(cell.bare).matches()) {
                    cell.withoutEnds().split(SPACES).forEach(word -> cells.add(word.name()));
                } else {
                    cells.add(cell.name());
                }
            }
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
            return cells;
        }

        private Pattern separator() {
            if (!usualSeparator.isEmpty() && bare.contains(usualSeparator)) {
                return usualSeparator.equals(",") ? COMMA : usualSeparator.equals(";") ? SEMICOLON : TABS;
            }
            if (bare.contains("\t") && !bare.contains(",\t") && !bare.contains(";\t")) {
                return TABS;
            }
            return bare.contains(";") || (bare.contains("|") && !bare.contains(",")) ? SEMICOLON : COMMA;
        }

        private Piece withoutEnds() {
            int from = text.length() - text.stripLeading().length();
            return slice(from, from + text.strip().length());
        }

        String name() {
            String name = text.strip();
            boolean quoted =
                    QUOTED.matcher(name).matches() || (name.length() > 1 && name.startsWith("'") && name.endsWith("'"));
            return quoted
                    ? name.substring(1, name.length() - 1).replace("\"\"", "\"").strip()
                    : name;
        }
    }
}
