package dfslab.io.graph;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.util.ArrayList;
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
        if (items.isEmpty() && vertices.isEmpty() && size.isEmpty()) {
            throw new BadInput("graph.empty");
        }
        if (!items.isEmpty() && items.stream().allMatch(Value.Atom.class::isInstance)) {
            return ofWords(items);
        }
        if (!items.isEmpty() && items.stream().allMatch(LiteralGraph::isKeyed) && !isNamedEdges(items)) {
            return List.of(ofDictionary(items));
        }
        if (!items.isEmpty() && items.stream().allMatch(item -> item instanceof Value.Items list && list.isFlat())) {
            return ofFlatLists(items);
        }
        boolean weightedLists = items.stream()
                .allMatch(item -> item instanceof Value.Items list
                        && !list.bracket().equals("(")
                        && list.items().stream().allMatch(Value.Items.class::isInstance));
        List<LoadedGraph> lists = weightedLists
                ? byPlace(
                        items.stream()
                                .map(item -> LiteralLists.row("", item, false))
                                .map(row -> row.with(row.from(1)))
                                .toList(),
                        false)
                : List.of();
        return lists.isEmpty() || items.isEmpty() ? List.of(ofEdges(items)) : lists;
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

    /** As in {@code {e1 = (a, b), e2 = (b, c)}}, where no key is a vertex. */
    private static boolean isNamedEdges(List<Value> items) {
        return items.stream()
                .allMatch(item -> item instanceof Value.Entry entry
                        && entry.key().name().matches("[eE]_?\\d++")
                        && entry.value().parts().size() == 2
                        && entry.value().parts().stream()
                                .noneMatch(end -> end instanceof Value.Atom atom
                                        && atom.text().matches("[eE]_?\\d++")));
    }

    private LoadedGraph ofDictionary(List<Value> items) {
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
            return ofEdges(entries.stream().map(Value.Entry::key).toList()).noting(Message.of("graph.note.weights"));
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
                .map(found -> found.readings().get(0))
                .orElseGet(() -> Adjacency.read(
                                rows,
                                vertices.isEmpty() && size.isEmpty()
                                        ? keysFirst(rows)
                                        : declared(rows.stream()
                                                .flatMap(LiteralGraph::edgesOf)
                                                .toList()))
                        .as(Message.of("graph.form.dictionary")));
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
                .map(this::readings)
                .orElseGet(() ->
                        List.of(Edges.read(items.stream().map(this::edgeOfWord).toList(), vertices)));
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

    private List<LoadedGraph> ofFlatLists(List<Value> items) {
        List<Row> rows = items.stream()
                .map(item -> new Row(
                        item.line(), item.parts().stream().map(Value::name).toList(), Row.Mark.NONE))
                .toList();
        boolean tuples =
                items.stream().allMatch(item -> item instanceof Value.Items list && "(<".contains(list.bracket()));
        boolean pairs = rows.stream().allMatch(row -> row.width() == 2);
        boolean triples = rows.stream().allMatch(row -> row.width() == 3 && Matrix.isQuantity(row.cell(2)));
        Optional<Matrix> matrix =
                Matrix.of(rows, 0).filter(found -> !triples || found.rows().size() == rows.size());
        if (matrix.isPresent() && !(triples && matrix.get().rows().get(0).width() < 3)) {
            return matrix.get().couldBeEdges()
                    ? Stream.concat(readings(matrix.get()).stream(), Stream.of(ofEdges(items)))
                            .toList()
                    : readings(matrix.get());
        }
        Optional<LoadedGraph> shifted = Edges.afterFirstColumn(rows);
        if (shifted.isPresent()) {
            return triples ? List.of(ofEdges(items), shifted.get()) : List.of(shifted.get());
        }
        if (!pairs && !triples) {
            List<LoadedGraph> lists = tuples ? List.of() : byPlace(rows, false);
            if (lists.isEmpty()) {
                int usual = rows.get(rows.size() / 2).width();
                throw rows.stream()
                        .filter(row -> row.width() != usual)
                        .findFirst()
                        .orElse(rows.get(0))
                        .complaint("graph.literal.unknown");
            }
            // Pairs with one that is broken must not pass for lists of neighbours.
            if (2 * rows.stream().filter(row -> row.width() == 2).count() > rows.size()
                    && byPlace(rows, true).isEmpty()) {
                throw rows.stream()
                        .filter(row -> row.width() != 2)
                        .findFirst()
                        .orElseThrow()
                        .complaint("graph.literal.edge");
            }
            return lists;
        }
        List<LoadedGraph> lists = tuples && pairs ? List.of() : byPlace(rows, true);
        if (lists.isEmpty()) {
            return List.of(ofEdges(items));
        }
        // Pairs that repeat each other, like triples that all list each other back, are no list of edges.
        LoadedGraph edges = ofEdges(items);
        return triples || edges.graph().edges().size() < rows.size() ? lists : List.of(edges, lists.get(0));
    }

    private List<LoadedGraph> readings(Matrix matrix) {
        boolean named = vertices.size() == matrix.names().size();
        if (!named && !vertices.isEmpty()) {
            throw matrix.rows()
                    .get(0)
                    .complaint(
                            "graph.cases.vertices",
                            vertices.size(),
                            matrix.names().size());
        }
        return (named ? new Matrix(matrix.rows(), vertices) : matrix).readings();
    }

    /** Lists that belong to the vertices from 0, or from 1; or from 1 after an empty one, as arrays are padded in contests. */
    private List<LoadedGraph> byPlace(List<Row> lists, boolean symmetric) {
        List<LoadedGraph> readings = new ArrayList<>();
        for (int first = 0; first <= 1; first++) {
            Adjacency.byPlace(lists, first)
                    .filter(rows -> !symmetric || Adjacency.isSymmetric(rows))
                    .ifPresent(rows -> readings.add(Adjacency.read(rows, List.of())));
        }
        if (!lists.isEmpty() && lists.get(0).width() == 0) {
            Adjacency.byPlace(lists.subList(1, lists.size()), 1)
                    .filter(Adjacency::isSymmetric)
                    .ifPresent(rows ->
                            readings.add(Adjacency.read(rows, List.of()).as(Message.of("graph.form.from-one"))));
        }
        List<LoadedGraph> bothWays = readings.stream()
                .filter(graph ->
                        graph.notes().stream().noneMatch(note -> note.key().equals("graph.note.one-way")))
                .toList();
        return bothWays.isEmpty() ? readings : bothWays;
    }

    private LoadedGraph ofEdges(List<Value> items) {
        List<Row> rows = items.stream()
                .map(item -> LiteralLists.edge(item).orElseThrow(() -> item.complaint("graph.literal.edge")))
                .toList();
        return Edges.read(rows, declared(rows)).as(Message.of("graph.form.pairs"));
    }

    private List<String> declared(List<Row> edges) {
        if (!vertices.isEmpty() || size.isEmpty()) {
            return vertices;
        }
        if (size.get().number(0) > Graph.MAX_VERTICES) {
            throw size.get().complaint("graph.limit.vertices", Graph.MAX_VERTICES);
        }
        return Cases.verticesOf(edges, (int) size.get().number(0), size.get());
    }
}
