package dfslab.io.graph;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes values of tokens. A call is understood only if it merely wraps its arguments, as {@code np.array(…)} does. */
final class Values {
    private static final Pattern WRAPPER = Pattern.compile(
            "(?i)(?:.*[.:])?(?:array|asarray|matrix|of|ofentries|aslist|list|arraylist|set|frozenset|tuple"
                    + "|dict|defaultdict|map|vector|pair|make_pair|entry|(?:node|edge|edgedata|outedge|adjacency)view|(?:di|adjacency|weightedadjacency)?graph"
                    + "|(?:un)?(?:directed)?edge|add_?(?:weighted_)?edges?(?:_from)?|from_edgelist|int|integer|long|double|float|string|char|boolean|bool)");
    private static final Pattern TYPE_ARGUMENT = Pattern.compile("list|set|dict");

    private Values() {}

    /** The values between commas or, as NumPy prints them, between spaces. Semicolons end the rows of a matrix. */
    static List<Value> of(List<Token> tokens) {
        List<List<Token>> rows = Token.split(tokens, token -> token.is(";")).stream()
                .filter(row -> !row.isEmpty())
                .toList();
        if (rows.size() > 1 && tokens.stream().noneMatch(token -> token.isGroup() || token.kind() == Token.Kind.LINK)) {
            return rows.stream()
                    .<Value>map(row -> new Value.Items(of(row), "[", row.get(0).line()))
                    .toList();
        }
        List<List<Token>> pieces = Token.split(tokens, token -> token.is(",;"));
        List<Value> values = new ArrayList<>();
        for (int at = 0; at < pieces.size(); at++) {
            if (pieces.get(at).isEmpty() && at < pieces.size() - 1) {
                throw new BadInput("graph.literal.gap")
                        .atLine(tokens.get(Math.min(
                                        tokens.size() - 1,
                                        pieces.stream()
                                                .limit(at)
                                                .mapToInt(piece -> piece.size() + 1)
                                                .sum()))
                                .line());
            }
            values.addAll(piece(pieces.get(at), pieces.size() > 1));
        }
        return values;
    }

    private static List<Value> piece(List<Token> tokens, boolean amongCommas) {
        int key = Token.indexOf(tokens, token -> token.is(":="));
        if (key >= 0) {
            Token mark = tokens.get(key);
            return List.of(new Value.Entry(
                    one(tokens.subList(0, key), mark), one(tokens.subList(key + 1, tokens.size()), mark), mark.line()));
        }
        int link = Token.indexOf(tokens, token -> token.kind() == Token.Kind.LINK);
        if (link >= 0) {
            List<Token> links = tokens.stream()
                    .filter(token -> token.kind() == Token.Kind.LINK)
                    .toList();
            List<Value> path = Token.split(tokens, token -> token.kind() == Token.Kind.LINK).stream()
                    .map(end -> one(end, tokens.get(link)))
                    .toList();
            return IntStream.range(1, path.size())
                    .<Value>mapToObj(at -> links.get(at - 1).pointsBack()
                            ? new Value.Link(
                                    path.get(at),
                                    path.get(at - 1),
                                    true,
                                    path.get(at).line())
                            : new Value.Link(
                                    path.get(at - 1),
                                    path.get(at),
                                    links.get(at - 1).isArrow(),
                                    path.get(at).line()))
                    .toList();
        }
        if (amongCommas
                && tokens.size() > 1
                && tokens.stream()
                        .allMatch(token -> token.kind() == Token.Kind.WORD
                                && token.text().length() > 1
                                && token.isName()
                                && !Matrix.isQuantity(token.text()))) {
            return List.of(new Value.Atom(
                    tokens.stream().map(Token::text).collect(joining(" ")),
                    false,
                    tokens.get(0).line()));
        }
        List<Value> values = spaced(tokens);
        // A comma that is left out would silently make other lists.
        if (amongCommas && values.size() > 1 && values.stream().anyMatch(Value.Atom.class::isInstance)) {
            throw values.get(1).complaint("graph.literal.comma");
        }
        return values;
    }

    private static Value one(List<Token> tokens, Token beside) {
        List<Value> values = spaced(tokens);
        if (values.size() != 1) {
            throw values.isEmpty() ? beside.complaint() : values.get(1).complaint("graph.literal.comma");
        }
        return values.get(0);
    }

    private static List<Value> spaced(List<Token> tokens) {
        List<Value> values = new ArrayList<>();
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            int end = at + 1;
            while (token.kind() == Token.Kind.WORD
                    && end < tokens.size()
                    && tokens.get(end).isGroup()
                    && isTypeSuffix(tokens.get(end - 1), end - 1 == at)) {
                end++;
            }
            if (end > at + 1) {
                values.add(call(token, tokens.get(end - 1)));
                at = end - 1;
            } else if (token.isGroup()) {
                // A printed defaultdict begins with <class 'list'>.
                boolean type = token.text().equals("<")
                        && token.inside().stream()
                                .limit(1)
                                .anyMatch(word -> word.text().equals("class"));
                values.add(
                        type
                                ? new Value.Atom("list", false, token.line())
                                : new Value.Items(of(token.inside()), token.text(), token.line()));
            } else if (!token.isName()) {
                throw token.complaint();
            } else if (!(token.kind() == Token.Kind.WORD && token.text().equals("new") && at + 1 < tokens.size())) {
                values.add(new Value.Atom(token.text(), token.kind() == Token.Kind.QUOTED, token.line()));
            }
        }
        return values;
    }

    /** Whether a further group still belongs to a call, as after {@code int[][]} or {@code vector<int>}. */
    private static boolean isTypeSuffix(Token before, boolean isName) {
        return isName
                || before.text().equals("<")
                || (before.text().equals("[") && before.inside().isEmpty());
    }

    private static Value call(Token name, Token arguments) {
        if (!WRAPPER.matcher(name.text()).matches()) {
            throw new BadInput("graph.literal.call", InputText.excerpt(name.text())).atLine(name.line());
        }
        List<Value> values = new ArrayList<>(of(arguments.inside()));
        if (arguments.text().equals("{")) {
            return new Value.Items(values, "{", name.line());
        }
        boolean wrapsCollection = values.stream().anyMatch(Value.Items.class::isInstance)
                && !name.text().matches("(?i).*\\.of|.*aslist|.*edge|.*pair|.*entry");
        if (wrapsCollection) {
            // NumPy's dtype, a defaultdict's type and Mathematica's options say how it is kept or drawn.
            values.removeIf(value -> value instanceof Value.Link
                    || (value instanceof Value.Entry entry && entry.key().name().equals("dtype"))
                    || (value instanceof Value.Atom atom
                            && TYPE_ARGUMENT.matcher(atom.text()).matches()));
        }
        if (values.size() == 1 && (wrapsCollection || name.text().equals("float"))) {
            return values.get(0);
        }
        if (name.text().equals("Map.of") && values.size() % 2 == 0) {
            return new Value.Items(
                    IntStream.range(0, values.size() / 2)
                            .<Value>mapToObj(
                                    at -> new Value.Entry(values.get(2 * at), values.get(2 * at + 1), name.line()))
                            .toList(),
                    "{",
                    name.line());
        }
        if (name.text().equals("DirectedEdge")) {
            return new Value.Items(values, "<", name.line());
        }
        return new Value.Items(values, name.text().matches("(?i).*(?:edge|pair|tuple|entry)") ? "(" : "[", name.line());
    }
}
