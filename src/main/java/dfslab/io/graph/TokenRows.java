package dfslab.io.graph;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes rows of lines of tokens: {@code 1 2}, {@code a: b, c} and {@code a -- b -- c}. */
final class TokenRows {
    private static final Pattern SHORT = Pattern.compile(".|\\w?[\\d.]++");
    private static final Pattern LIST_END = Pattern.compile("NULL|null|None|nullptr|NIL|nil|\\^|∧");
    private static final Pattern VERTEX_WORD = Pattern.compile("(?i).*(?:vertex|node|顶点|节点|结点) ");

    private static final Pattern SIZE = Pattern.compile("(?i)[nv] = (\\d++)(?: (?:, )?[me] = (\\d++))?");
    private static final int SIZE_TOKENS = 7;

    private TokenRows() {}

    static List<Row> of(List<List<Token>> lines) {
        List<Row> rows = new ArrayList<>();
        for (List<Token> line : lines) {
            try {
                rows.addAll(rowsOf(line));
            } catch (BadInput e) {
                rows.add(new Row(
                                line.get(0).line(),
                                line.stream().map(Token::text).toList(),
                                Row.Mark.NONE)
                        .faulty(e));
            }
        }
        return rows.stream().filter(row -> row.width() > 0).toList();
    }

    private static List<Row> rowsOf(List<Token> line) {
        int end = line.size();
        while (end > 0 && line.get(end - 1).is(",;")) {
            end--;
        }
        List<Token> tokens = line.subList(0, end);
        Matcher size = SIZE.matcher(
                end > SIZE_TOKENS ? "" : tokens.stream().map(Token::text).collect(joining(" ")));
        if (size.matches()) {
            return List.of(new Row(
                    line.get(0).line(),
                    Stream.of(size.group(1), size.group(2))
                            .filter(Objects::nonNull)
                            .toList(),
                    Row.Mark.NONE));
        }
        int colon = Token.indexOf(tokens, token -> token.is(":"));
        int link = Token.indexOf(tokens, token -> token.kind() == Token.Kind.LINK);
        if (colon > 0 && (link < 0 || colon < link)) {
            return List.of(list(tokens.subList(0, colon), tokens.subList(colon + 1, end)));
        }
        if (link >= 0) {
            return link > 0 && LIST_END.matcher(tokens.get(end - 1).text()).matches()
                    ? List.of(list(tokens.subList(0, link), tokens.subList(link, end)))
                    : linked(tokens);
        }
        if (end == 0) {
            return List.of();
        }
        // NetworkX writes an edge's attributes in braces after it.
        Token last = tokens.get(end - 1);
        boolean attributes = end > 2 && last.isGroup() && last.text().equals("{");
        List<Token> plain = attributes ? tokens.subList(0, end - 1) : tokens;
        List<List<Token>> pieces = Token.split(plain, token -> token.is(",;"));
        if (pieces.size() > 1
                && pieces.stream()
                        .allMatch(piece -> piece.size() == 2 && piece.stream().allMatch(TokenRows::isShort))) {
            return pieces.stream()
                    .map(pair -> new Row(last.line(), cells(pair), Row.Mark.PAIR))
                    .toList();
        }
        return List.of(new Row(tokens.get(0).line(), cells(plain), Row.Mark.NONE)
                .withWeights(attributes && !last.inside().isEmpty()));
    }

    /** A vertex and its neighbours, which may stand in brackets, have weights, or be chained like a linked list. */
    private static Row list(List<Token> head, List<Token> rest) {
        List<String> cells =
                new ArrayList<>(List.of(VERTEX_WORD.matcher(name(head)).replaceFirst("")));
        boolean chained = rest.stream().anyMatch(token -> token.kind() == Token.Kind.LINK);
        List<Token> neighbours = rest.stream()
                .filter(token -> token.kind() != Token.Kind.LINK
                        && !(chained && LIST_END.matcher(token.text()).matches()))
                .toList();
        int line = head.get(0).line();
        if (neighbours.stream().noneMatch(Token::isGroup)) {
            cells.addAll(cells(neighbours));
            return new Row(line, cells, Row.Mark.COLON);
        }
        if (neighbours.get(0).isGroup()) {
            List<Value> values = Values.of(neighbours);
            boolean oneList = values.size() == 1 && !neighbours.get(0).text().equals("(");
            return LiteralLists.row(cells.get(0), oneList ? values.get(0) : new Value.Items(values, "[", line), false);
        }
        neighbours.stream().filter(Token::isGroup).forEach(TokenRows::checkWeight);
        cells.addAll(cells(neighbours.stream().filter(token -> !token.isGroup()).toList()));
        return new Row(line, cells, Row.Mark.COLON).withWeights(true);
    }

    private static void checkWeight(Token group) {
        List<Token> inside = group.inside();
        boolean number = inside.size() == 1 && Matrix.isQuantity(inside.get(0).text());
        if (!number && inside.stream().noneMatch(token -> token.is(":="))) {
            throw group.complaint();
        }
    }

    /** One row for each link of a path, or of several paths with commas between them. */
    private static List<Row> linked(List<Token> tokens) {
        List<List<Token>> items = Token.split(tokens, token -> token.is(",;")).stream()
                .filter(item -> !item.isEmpty())
                .toList();
        Predicate<List<Token>> dashed =
                item -> item.size() == 1 && Table.isDashed(item.get(0).text());
        boolean several = items.stream()
                .allMatch(dashed.or(item -> item.stream().anyMatch(token -> token.kind() == Token.Kind.LINK)));
        List<Row> rows = new ArrayList<>();
        for (List<Token> item : several ? items : List.of(tokens)) {
            int line = item.get(0).line();
            List<Token> links = item.stream()
                    .filter(token -> token.kind() == Token.Kind.LINK)
                    .toList();
            List<List<Token>> path = Token.split(item, token -> token.kind() == Token.Kind.LINK);
            if (path.stream().anyMatch(List::isEmpty)) {
                throw new BadInput("graph.edge.ends").atLine(line);
            }
            if (links.isEmpty()) {
                rows.addAll(Table.withDashesSplit(List.of(new Row(line, cells(item), Row.Mark.NONE))));
            }
            for (int at = 0; at < links.size(); at++) {
                Row.Mark mark = links.get(at).isArrow() ? Row.Mark.ARROW : Row.Mark.DASH;
                rows.add(
                        links.get(at).pointsBack()
                                ? link(name(path.get(at + 1)), path.get(at), mark)
                                : link(name(path.get(at)), path.get(at + 1), mark));
            }
        }
        return rows;
    }

    private static Row link(String from, List<Token> to, Row.Mark mark) {
        int line = to.get(0).line();
        if (to.size() == 1 && to.get(0).isGroup()) {
            return LiteralLists.row(from, Values.of(to).get(0), false);
        }
        int weight = Token.indexOf(to, token -> token.isGroup() || token.is(":="));
        if (weight > 0 && to.size() == weight + 1 && to.get(weight).isGroup()) {
            checkWeight(to.get(weight));
        } else if (weight >= 0
                && !(weight > 0
                        && to.size() == weight + 2
                        && Matrix.isQuantity(to.get(weight + 1).text()))) {
            throw to.get(weight).complaint();
        }
        List<Token> ends = weight > 0 ? to.subList(0, weight) : to;
        // After a link, "B C" and "2 3" are lists, but "New York" is a name.
        boolean oneName = ends.stream().noneMatch(token -> isShort(token) || token.kind() == Token.Kind.MARK);
        List<String> cells = new ArrayList<>(List.of(from));
        cells.addAll(oneName ? List.of(name(ends)) : cells(ends));
        return new Row(line, cells, mark).withWeights(weight > 0);
    }

    private static boolean isShort(Token token) {
        return token.kind() == Token.Kind.WORD && SHORT.matcher(token.text()).matches();
    }

    /** Spaces part cells only where nothing else does, or between numbers. */
    private static List<String> cells(List<Token> tokens) {
        List<List<Token>> pieces = Token.split(tokens, token -> token.is(",;|"));
        boolean tabs = tokens.stream().skip(1).anyMatch(token -> token.gap().contains("\t"));
        List<String> cells = new ArrayList<>();
        for (List<Token> piece : pieces) {
            boolean spaced =
                    (pieces.size() == 1 && !tabs) || piece.stream().allMatch(token -> Matrix.isQuantity(token.text()));
            int from = 0;
            for (int at = 1; at <= piece.size(); at++) {
                if (at == piece.size() || spaced || piece.get(at).gap().contains("\t")) {
                    cells.add(name(piece.subList(from, at)));
                    from = at;
                }
            }
            if (piece.isEmpty()) {
                cells.add("");
            }
        }
        return cells;
    }

    private static String name(List<Token> words) {
        for (Token word : words) {
            if (!word.isName()
                    || (words.size() > 1 && words.stream().allMatch(each -> Matrix.isQuantity(each.text())))) {
                throw word.complaint();
            }
        }
        return words.stream().map(Token::text).collect(joining(" "));
    }
}
