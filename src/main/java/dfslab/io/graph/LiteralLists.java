package dfslab.io.graph;

import dfslab.engine.text.InputText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes rows of the parts of a literal. */
final class LiteralLists {
    private static final String SOURCE = "(?i)source|src|from|start|u|node1";
    private static final String TARGET = "(?i)target|dst|dest|to|end|v|node2";

    private LiteralLists() {}

    /** The value of a dictionary's key. */
    static Optional<Value> field(Value dictionary, String keys) {
        return dictionary.parts().stream()
                .flatMap(part ->
                        part instanceof Value.Entry entry && entry.key().name().matches(keys)
                                ? Stream.of(entry.value())
                                : Stream.empty())
                .findFirst();
    }

    /**
     * A vertex and its neighbours, each of which may come with a weight.
     *
     * @param tuples whether vertices are tuples, so that a pair is a vertex and not a vertex with a weight
     */
    static Row row(String vertex, Value list, boolean tuples) {
        if (!(list instanceof Value.Items)
                && !(list instanceof Value.Atom none
                        && !none.quoted()
                        && none.text().matches("None|null"))) {
            throw list.complaint("graph.literal.neighbours", InputText.excerpt(vertex));
        }
        List<String> cells = new ArrayList<>(List.of(vertex));
        boolean weighted = false;
        for (Value neighbour : list.parts()) {
            if (neighbour instanceof Value.Entry entry) {
                cells.add(entry.key().name());
                weighted |= !(entry.value() instanceof Value.Items attributes
                        && attributes.items().isEmpty());
            } else if (neighbour instanceof Value.Items pair && !tuples) {
                cells.add(field(pair, TARGET + "|node|id|vertex")
                        .orElseGet(() -> weightedEnd(pair))
                        .name());
                weighted = true;
            } else {
                cells.add(neighbour.name());
            }
        }
        return new Row(list.line(), cells, Row.Mark.COLON).withWeights(weighted);
    }

    /** The vertex of {@code (vertex, weight)}, or of {@code (weight, name)}. */
    private static Value weightedEnd(Value.Items pair) {
        if (!pair.isFlat()
                || pair.items().size() != 2
                || pair.items().stream().noneMatch(part -> Matrix.isQuantity(part.name()))) {
            throw pair.complaint("graph.literal.vertex");
        }
        return pair.items().get(Matrix.isQuantity(pair.items().get(1).name()) ? 0 : 1);
    }

    /** The edge that a value stands for, if it is one. */
    static Optional<Row> edge(Value value) {
        if (value instanceof Value.Link link) {
            return Optional.of(new Row(
                    link.line(),
                    List.of(link.from().name(), link.to().name()),
                    link.directed() ? Row.Mark.ARROW : Row.Mark.DASH));
        }
        if (value instanceof Value.Entry named) {
            return edge(named.value());
        }
        List<Value> parts = value.parts();
        Optional<Value> source = field(value, SOURCE);
        Optional<Value> target = field(value, TARGET);
        if (source.isPresent() && target.isPresent()) {
            return Optional.of(new Row(
                            value.line(),
                            List.of(source.get().name(), target.get().name()),
                            Row.Mark.PAIR)
                    .withWeights(parts.size() > 2));
        }
        boolean weighted =
                parts.size() == 3 && !(parts.get(2) instanceof Value.Atom third && !Matrix.isQuantity(third.text()));
        if ((parts.size() != 2 && !weighted)
                || parts.stream()
                        .limit(2)
                        .anyMatch(end -> !(end instanceof Value.Atom || end instanceof Value.Items))) {
            return Optional.empty();
        }
        boolean angled = ((Value.Items) value).bracket().equals("<");
        return Optional.of(new Row(
                        value.line(),
                        List.of(parts.get(0).name(), parts.get(1).name()),
                        angled ? Row.Mark.ARROW : Row.Mark.PAIR)
                .withWeights(weighted
                        && !(parts.get(2) instanceof Value.Items attributes
                                && attributes.items().isEmpty())));
    }
}
