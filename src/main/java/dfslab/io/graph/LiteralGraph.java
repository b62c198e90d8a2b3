package dfslab.io.graph;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every graph that one literal can fairly be taken for: a matrix, a dictionary, lists of neighbours, or a list of edges.
 *
 * @param vertices as declared beside the literal; empty if they are not
 * @param size their number, if that is declared
 */
record LiteralGraph(List<String> vertices, Optional<Row> size) {
    static boolean isDashed(Value value) {
        return value instanceof Value.Atom atom && atom.text().matches("[^-\\s]++-[^-\\s]++");
    }

    List<LoadedGraph> read(Value literal) {
        List<Value> items = literal.parts();
        if (items.isEmpty()) {
            if (vertices.isEmpty() && size.isEmpty()) {
                throw new BadInput("graph.empty");
            }
            return List.of(ofEdges(items));
        }
        if (items.stream().allMatch(Value.Atom.class::isInstance)) {
            return ofWords(items);
        }
        if (items.stream().allMatch(LiteralGraph::isKeyed) && !isNamedEdges(items)) {
            return ofDictionary(items);
        }
        boolean lists =
                items.stream().allMatch(item -> item instanceof Value.Items list && !"(<".contains(list.bracket()));
        if (items.stream().allMatch(item -> item instanceof Value.Items list && list.isFlat())) {
            return ofFlatLists(items, lists);
        }
        List<Candidate> weighted =
                lists && items.stream().allMatch(item -> item.parts().stream().allMatch(Value.Items.class::isInstance))
                        ? byPlace(items.stream()
                                .map(item -> LiteralLists.row("", item, false))
                                .map(row -> new Row(row.line(), row.from(1), Row.Mark.NONE).withWeights(true))
                                .toList())
                        : List.of();
        return new Chooser()
                .trying(() -> weighted.isEmpty() ? List.of(new Candidate(ofEdges(items), false)) : weighted)
                .choose(literal.complaint("graph.literal.unknown"));
    }

    /** Whether an item gives a vertex's neighbours: {@code a: […]}, {@code a -> {…}}, or a map's pair {@code [a, […]]}. */
    private static boolean isKeyed(Value item) {
        List<Value> parts = item.parts();
        return item instanceof Value.Entry
                || (item instanceof Value.Link link
                        && link.from() instanceof Value.Atom
                        && link.to() instanceof Value.Items)
                || (parts.size() == 2 && parts.get(0) instanceof Value.Atom && parts.get(1) instanceof Value.Items);
    }

    /** Whether the keys name edges and not vertices, as in {@code {e1 = (a, b), e2 = (b, c)}}. */
    private static boolean isNamedEdges(List<Value> items) {
        return items.stream()
                .allMatch(item -> item instanceof Value.Entry entry
                        && entry.key().name().matches("[eE]_?\\d++")
                        && entry.value().parts().size() == 2
                        && entry.value().parts().stream()
                                .noneMatch(end -> end instanceof Value.Atom atom
                                        && atom.text().matches("[eE]_?\\d++")));
    }

    private List<LoadedGraph> ofDictionary(List<Value> items) {
        List<Value.Entry> entries = items.stream()
                .map(item -> item instanceof Value.Entry entry
                        ? entry
                        : item instanceof Value.Link link
                                ? new Value.Entry(link.from(), link.to(), link.line())
                                : new Value.Entry(
                                        item.parts().get(0), item.parts().get(1), item.line()))
                .toList();
        boolean tuples = entries.stream().allMatch(entry -> entry.key() instanceof Value.Items);
        if (tuples && entries.stream().allMatch(entry -> entry.value() instanceof Value.Atom)) {
            return List.of(
                    ofEdges(entries.stream().map(Value.Entry::key).toList()).noting(Message.of("graph.note.weights")));
        }
        List<Row> rows = entries.stream()
                .map(entry -> LiteralLists.row(entry.key().name(), entry.value(), tuples))
                .toList();
        Set<String> keys = rows.stream().map(row -> row.cell(0)).collect(Collectors.toSet());
        // In (weight, vertex) pairs of numbers the weights would pass for vertices, so those must all be keys.
        rows.stream()
                .filter(Row::weighted)
                .forEach(row -> row.from(1).stream()
                        .filter(name -> GraphBuilder.isWhole(name) && !keys.contains(name))
                        .findFirst()
                        .ifPresent(name -> {
                            throw row.complaint("graph.undeclared", name);
                        }));
        if (rows.size() > 1
                && rows.stream().flatMap(row -> row.from(1).stream()).noneMatch(keys::contains)
                && rows.stream().anyMatch(Row::weighted)) {
            throw items.get(0).complaint("graph.literal.unknown");
        }
        List<Row> matrix = rows.stream().filter(row -> !row.weighted()).toList();
        return Matrix.of(matrix, 0)
                .filter(found -> found.rows().size() == rows.size() && !found.couldBeEdges())
                .map(Matrix::readings)
                .orElseGet(() -> Adjacency.of(
                                rows,
                                vertices.isEmpty() && size.isEmpty()
                                        ? keysFirst(rows)
                                        : declared(rows.stream()
                                                .flatMap(LiteralGraph::edgesOf)
                                                .toList()),
                                Adjacency.Origin.DICTIONARY)
                        .stream()
                        .map(reading -> reading.as(Message.of("graph.form.dictionary")))
                        .toList());
    }

    private static List<String> keysFirst(List<Row> rows) {
        return Stream.concat(
                        rows.stream().map(row -> row.cell(0)), rows.stream().flatMap(row -> row.from(1).stream()))
                .distinct()
                .toList();
    }

    private static Stream<Row> edgesOf(Row list) {
        return list.cells().stream().map(end -> list.with(List.of(list.cell(0), end)));
    }

    /** A matrix with a string for each row, or edges written as {@code a-b} or, over declared vertices, as {@code ab}. */
    private List<LoadedGraph> ofWords(List<Value> items) {
        List<Row> rows = items.stream()
                .map(item -> new Row(item.line(), List.of(item.name()), Row.Mark.NONE))
                .toList();
        return Matrix.of(rows, 0)
                .map(matrix -> named(matrix).readings())
                .orElseGet(() ->
                        List.of(Edges.of(items.stream().map(this::edgeOfWord).toList(), vertices)));
    }

    private Row edgeOfWord(Value word) {
        String text = word.name();
        List<String> ends = isDashed(word)
                ? List.of(text.split("-", -1))
                : IntStream.range(1, text.length())
                        .mapToObj(cut -> List.of(text.substring(0, cut), text.substring(cut)))
                        .filter(vertices::containsAll)
                        .reduce((one, other) -> List.of())
                        .orElse(List.of());
        if (ends.isEmpty()) {
            throw word.complaint("graph.literal.edge");
        }
        return new Row(word.line(), ends, Row.Mark.DASH);
    }

    /** @param lists whether the items are lists, which may hold neighbours, and not tuples */
    private List<LoadedGraph> ofFlatLists(List<Value> items, boolean lists) {
        List<Row> rows = items.stream()
                .map(item -> new Row(
                        item.line(), item.parts().stream().map(Value::name).toList(), Row.Mark.NONE))
                .toList();
        int usual = rows.get(rows.size() / 2).width();
        boolean even = rows.stream().allMatch(row -> row.width() == usual);
        Chooser chooser = new Chooser()
                .trying(() -> Matrix.of(rows, 0)
                        .filter(matrix -> usual != 3 || matrix.rows().size() == rows.size())
                        .map(matrix -> named(matrix).candidates())
                        .orElse(List.of()));
        if (even && usual == 2) {
            chooser.trying(() -> List.of(new Candidate(ofEdges(items), false)));
        } else if (even && usual == 3) {
            Optional<LoadedGraph> weightFirst = Edges.afterFirstColumn(rows);
            boolean weightLast = rows.stream().allMatch(row -> Matrix.isQuantity(row.cell(2)));
            chooser.trying(() -> Candidate.all(
                    Stream.concat(weightLast ? Stream.of(ofEdges(items)) : Stream.empty(), weightFirst.stream())
                            .toList(),
                    false));
        }
        // Pairs with one that is broken must not pass for lists of neighbours.
        boolean brokenPairs = !even
                && 2 * rows.stream().filter(row -> row.width() == 2).count() > rows.size()
                && rows.stream().noneMatch(row -> row.width() == 0);
        if (lists || (even && usual > 2)) {
            chooser.trying(() -> byPlace(rows).stream()
                    .map(each -> brokenPairs && !each.confirmed()
                            ? new Candidate(each.reading().doubting(rows.get(0).says("graph.doubt.pairs")), false)
                            : each)
                    .filter(each -> lists || each.confirmed())
                    .toList());
        }
        return chooser.choose(rows.stream()
                .filter(row -> row.width() != usual)
                .findFirst()
                .orElse(rows.get(0))
                .complaint(brokenPairs ? "graph.literal.edge" : "graph.literal.unknown"));
    }

    private Matrix named(Matrix matrix) {
        if (!vertices.isEmpty() && vertices.size() != matrix.names().size()) {
            throw matrix.rows()
                    .get(0)
                    .complaint(
                            "graph.cases.vertices",
                            vertices.size(),
                            matrix.names().size());
        }
        return vertices.isEmpty() ? matrix : new Matrix(matrix.rows(), vertices);
    }

    /** Lists that belong to the vertices by their places, if there are as many as the declared size says. */
    private List<Candidate> byPlace(List<Row> lists) {
        return Adjacency.read(new Table(List.of(), List.of(), lists), Adjacency.Origin.ARRAY).stream()
                .filter(each -> size.stream()
                        .allMatch(row -> row.number(0) == each.reading().graph().size()))
                .toList();
    }

    LoadedGraph ofEdges(List<Value> items) {
        List<Row> rows = items.stream()
                .map(item -> LiteralLists.edge(item).orElseThrow(() -> item.complaint("graph.literal.edge")))
                .toList();
        return Edges.of(rows, declared(rows)).as(Message.of("graph.form.pairs"));
    }

    private List<String> declared(List<Row> edges) {
        if (!vertices.isEmpty() || size.isEmpty()) {
            return vertices;
        }
        if (size.get().number(0) > Graph.MAX_VERTICES) {
            throw size.get().complaint("graph.limit.vertices", Graph.MAX_VERTICES);
        }
        return Sized.verticesOf(edges, (int) size.get().number(0), size.get());
    }
}
