package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A piece of a program, or of mathematics: one or more literals, each perhaps under a name. */
final class Literal {
    private static final Pattern SIZE = Pattern.compile(
            "(?i)n|v|(?:num|number)_?(?:of_?)?(?:vertices|vertex|nodes|courses|cities)|vertices|nodes|size|vexnum|vertex_?count|node_?count");
    private static final Pattern VERTICES =
            Pattern.compile("(?i)v|vs|vexs?|vertices|vertexes|vertex|nodes|labels|names|cities|顶点|顶点集");
    private static final Pattern GRAPH =
            Pattern.compile("(?i)e|edges|links|edge_?list|arcs|graph|adj\\w*+|matrix|input|输入|边|边集");
    private static final Pattern DIGRAPH = Pattern.compile("(?i)(?:.*\\.)?(?:digraph|outedgeview)|arcs");
    private static final Pattern IMPORT = Pattern.compile("import|from|using");
    private static final Pattern GRAPH_SETTING = Pattern.compile("directed|multigraph|graph");

    /** @param names the words before the equals sign, types and all */
    private record Binding(List<String> names, Value value) {
        boolean isNamed(Pattern role) {
            return names.stream().anyMatch(role.asMatchPredicate());
        }
    }

    private final List<Value> graphs = new ArrayList<>();
    /** Pairs or rows that stand by themselves, and together make one graph. */
    private final List<Value> loose = new ArrayList<>();

    private final List<Message> notes = new ArrayList<>();
    private List<String> vertices = List.of();
    private Optional<Row> size = Optional.empty();

    /** Whether a field or a class of the code says that the edges are one-way. */
    private boolean directed;

    private Literal() {}

    /** Whether the lines are mostly code, and not rows with a bracket here or there. */
    static boolean isOne(List<List<Token>> lines) {
        List<List<Token>> code = lines.stream().filter(Literal::isCode).toList();
        return 2 * code.size() >= lines.size()
                && code.stream().flatMap(List::stream).anyMatch(Token::isGroup);
    }

    private static boolean isCode(List<Token> line) {
        Token first = line.get(0);
        int sign = Token.indexOf(line, token -> token.is("=:") || token.kind() == Token.Kind.LINK);
        if (first.isGroup()
                || (first.kind() == Token.Kind.WORD
                        && IMPORT.matcher(first.text()).matches()
                        && line.size() > 1)) {
            return true;
        }
        if (sign < 0) {
            int arguments = first.text().equals("new") ? 2 : 1;
            return line.size() > arguments
                    && line.get(arguments).isGroup()
                    && line.get(arguments).gap().isEmpty();
        }
        boolean role = first.text().length() > 1
                && (GRAPH.matcher(first.text()).matches()
                        || VERTICES.matcher(first.text()).matches());
        return line.get(sign).kind() == Token.Kind.MARK
                && (role || line.stream().anyMatch(token -> token.is("=")));
    }

    static List<LoadedGraph> read(List<List<Token>> lines, int index) {
        List<LoadedGraph> readings = new ArrayList<>(statements(lines, index));
        // Two tuples on every line are two edges, or one edge between vertices such as (0, 1).
        if (lines.size() > 1
                && lines.stream()
                        .allMatch(line -> line.stream()
                                .filter(token -> !token.is(",;"))
                                .map(Token::text)
                                .toList()
                                .equals(List.of("(", "(")))) {
            readings.add(
                    0,
                    new LiteralGraph(List.of(), Optional.empty())
                            .ofEdges(lines.stream()
                                    .<Value>map(line -> new Value.Items(
                                            Values.of(line), "(", line.get(0).line()))
                                    .toList()));
        }
        return readings;
    }

    private static boolean namesDigraph(List<Token> tokens) {
        return tokens.stream()
                .anyMatch(token -> (token.kind() == Token.Kind.WORD
                                && DIGRAPH.matcher(token.text()).matches())
                        || namesDigraph(token.inside()));
    }

    private static List<LoadedGraph> statements(List<List<Token>> lines, int index) {
        Literal literal = new Literal();
        literal.directed = lines.stream().anyMatch(Literal::namesDigraph);
        for (List<Token> line : lines) {
            if (line.stream().noneMatch(token -> token.isGroup() || token.is("="))
                    && !Matrix.isQuantity(line.get(0).text())) {
                literal.prose(line);
            } else {
                Token.split(line, token -> token.is(",;")).stream()
                        .filter(statement -> !statement.isEmpty())
                        .forEach(literal::statement);
            }
        }
        if (!literal.loose.isEmpty()) {
            literal.graphs.add(
                    new Value.Items(literal.loose, "[", literal.loose.get(0).line()));
        }
        List<Value> graphs = literal.graphs.size() > 1
                ? literal.graphs.stream()
                        .filter(graph -> !graph.parts().isEmpty())
                        .toList()
                : literal.graphs;
        GraphFiles.checkIndex(index, graphs.size());
        return new LiteralGraph(literal.vertices, literal.size)
                .read(graphs.get(index - 1)).stream()
                        .map(graph ->
                                literal.directed && !graph.graph().isDirected() ? graph.withDirection(true) : graph)
                        .map(graph -> literal.notes.stream()
                                .reduce(graph.oneOf(graphs.size()), LoadedGraph::noting, (one, other) -> one))
                        .toList();
    }

    /** An import, or a title above the graph. */
    private void prose(List<Token> line) {
        if (IMPORT.matcher(line.get(0).text()).matches()) {
            return;
        }
        if (!graphs.isEmpty() || !loose.isEmpty() || line.stream().anyMatch(token -> token.kind() == Token.Kind.LINK)) {
            throw line.get(0).complaint();
        }
        notes.add(Message.of("graph.note.ignored", Integer.toString(line.get(0).line())));
    }

    private void statement(List<Token> tokens) {
        if (isBraceInitialiser(tokens)) {
            Token braces = tokens.get(tokens.size() - 1);
            bind(new Binding(
                    List.of(tokens.get(tokens.size() - 2).text()),
                    Values.of(List.of(braces)).get(0)));
            return;
        }
        int sign = Token.indexOf(tokens, token -> token.is("="));
        sign = sign >= 0 ? sign : Token.indexOf(tokens, token -> token.is(":"));
        List<Token> rest = tokens.subList(sign + 1, tokens.size());
        // A full stop may end a sentence of mathematics.
        List<Value> values = Values.of(
                rest.size() > 1 && rest.get(rest.size() - 1).text().matches("[.。]")
                        ? rest.subList(0, rest.size() - 1)
                        : rest);
        if (sign < 0) {
            unnamed(values);
        } else if (tokens.subList(0, sign).stream().noneMatch(Token::isName)
                || values.size() != 1
                || tokens.get(0).isGroup()
                || Matrix.isQuantity(tokens.get(0).text())) {
            throw values.size() > 1
                    ? values.get(1).complaint("graph.literal.comma")
                    : tokens.get(sign).complaint();
        } else {
            boolean element = tokens.get(sign - 1).isGroup()
                    && tokens.get(sign - 1).text().equals("[")
                    && sign <= 3
                    && tokens.get(1).isGroup();
            if (element
                    && !tokens.get(1).inside().isEmpty()
                    && (values.get(0) instanceof Value.Atom
                            || (values.get(0) instanceof Value.Items items && items.isFlat()))) {
                throw values.get(0).complaint("graph.literal.assignment");
            }
            bind(new Binding(
                    tokens.subList(0, sign).stream()
                            .filter(Token::isName)
                            .map(Token::text)
                            .toList(),
                    values.get(0)));
        }
    }

    /** Whether a statement is like C++'s {@code vector<Edge> edges{…}}, which needs no equals sign. */
    private static boolean isBraceInitialiser(List<Token> tokens) {
        int last = tokens.size() - 1;
        return last >= 3
                && tokens.get(last).isGroup()
                && tokens.get(last).text().equals("{")
                && tokens.get(last - 1).isName()
                && tokens.get(last - 2).isGroup()
                && tokens.get(last - 2).text().equals("<")
                && tokens.stream().noneMatch(token -> token.is("="));
    }

    private void unnamed(List<Value> values) {
        // NetworkX writes an edge of a grid as two tuples and its attributes.
        if (values.size() == 3
                && values.get(2) instanceof Value.Items attributes
                && attributes.bracket().equals("{")
                && attributes.items().stream().allMatch(Value.Entry.class::isInstance)) {
            loose.add(new Value.Items(values.subList(0, attributes.items().isEmpty() ? 2 : 3), "(", attributes.line()));
            return;
        }
        for (Value value : values) {
            boolean edge = value instanceof Value.Items items
                    && (items.isFlat() || items.bracket().equals("("))
                    && items.items().size() > 1
                    && items.items().stream().limit(2).allMatch(Value.Atom.class::isInstance)
                    && items.items().stream().noneMatch(LiteralGraph::isDashed);
            if (edge || value instanceof Value.Link) {
                loose.add(value);
            } else if (value instanceof Value.Atom) {
                if (size.isPresent() || !graphs.isEmpty() || !loose.isEmpty()) {
                    throw value.complaint("graph.unexpected", InputText.excerpt(value.name()));
                }
                bind(new Binding(List.of("n"), value));
            } else {
                bind(new Binding(List.of(), value));
            }
        }
    }

    private void bind(Binding binding) {
        Value value = binding.value();
        List<Value> parts = value.parts();
        if (value instanceof Value.Atom atom) {
            if (binding.isNamed(SIZE) && GraphBuilder.isWhole(atom.text())) {
                size = Optional.of(new Row(atom.line(), List.of(atom.text()), Row.Mark.NONE));
            } else if (binding.isNamed(GRAPH_SETTING) && atom.text().matches("(?i)true|false")) {
                directed = atom.text().equalsIgnoreCase("true");
            } else {
                notes.add(Message.of(
                        "graph.note.ignored-name",
                        InputText.excerpt(binding.names().get(binding.names().size() - 1))));
            }
        } else if (parts.size() == 1
                && parts.get(0) instanceof Value.Atom count
                && GraphBuilder.isWhole(count.text())
                && !binding.isNamed(VERTICES)) {
            // As in new Graph(4).
            size = Optional.of(new Row(count.line(), List.of(count.text()), Row.Mark.NONE));
        } else if (binding.isNamed(VERTICES) && !binding.isNamed(GRAPH)) {
            vertices = parts.stream()
                    .map(part -> LiteralLists.field(part, "id|name|key|label")
                            .orElse(part)
                            .name())
                    .toList();
        } else if (isRecord(parts)) {
            parts.stream()
                    .map(Value.Entry.class::cast)
                    .filter(entry -> !(GRAPH_SETTING.matcher(entry.key().name()).matches()
                            && entry.value().parts().stream()
                                    .allMatch(part ->
                                            part instanceof Value.Entry inner && inner.value() instanceof Value.Atom)))
                    .forEach(entry -> bind(new Binding(List.of(entry.key().name()), entry.value())));
            if (LiteralLists.field(value, "directed")
                    .filter(flag -> flag.name().equalsIgnoreCase("true"))
                    .isPresent()) {
                directed = true;
            }
        } else if (parts.size() == 2
                && parts.get(0) instanceof Value.Items first
                && first.isFlat()
                && parts.get(1) instanceof Value.Items second
                && !second.isFlat()
                && second.items().size() > 2) {
            // (V, E), or Mathematica's Graph[V, E].
            bind(new Binding(List.of("V"), first));
            graphs.add(second);
        } else if (!(parts.size() == 2
                && parts.get(0) instanceof Value.Atom first
                && first.text().equals("V"))) {
            graphs.add(value);
        }
    }

    /** Whether a dictionary has fields such as "nodes" and "edges", and not a key for each vertex. */
    private static boolean isRecord(List<Value> parts) {
        return parts.stream().allMatch(part -> part instanceof Value.Entry entry && entry.key() instanceof Value.Atom)
                && parts.stream()
                        .map(Value.Entry.class::cast)
                        .anyMatch(entry -> entry.key().name().length() > 1
                                && GRAPH.matcher(entry.key().name()).matches()
                                && entry.value().parts().stream().anyMatch(inner -> !(inner instanceof Value.Atom)));
    }
}
