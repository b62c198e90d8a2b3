package dfslab.io.graph;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.BadInput;
import java.util.List;

/** A literal, in whatever language it was written. */
sealed interface Value {
    int line();

    record Atom(String text, boolean quoted, int line) implements Value {}

    /** A list, set, tuple, array or dictionary. */
    record Items(List<Value> items, String bracket, int line) implements Value {
        boolean isFlat() {
            return items.stream().allMatch(Atom.class::isInstance);
        }
    }

    /** A dictionary's {@code key: value}, or an argument's {@code key = value}. */
    record Entry(Value key, Value value, int line) implements Value {}

    record Link(Value from, Value to, boolean directed, int line) implements Value {}

    /** The name of the vertex that this value stands for: an atom, or a tuple of atoms such as a grid's {@code (0, 1)}. */
    default String name() {
        if (this instanceof Atom atom) {
            return atom.text();
        }
        if (this instanceof Items tuple && tuple.isFlat() && tuple.items().size() > 1) {
            return tuple.items().stream().map(Value::name).collect(joining(",", "(", ")"));
        }
        throw complaint("graph.literal.vertex");
    }

    /** What it holds, if it is a collection. */
    default List<Value> parts() {
        return this instanceof Items collection ? collection.items() : List.of();
    }

    default BadInput complaint(String key, Object... arguments) {
        return new BadInput(key, arguments).atLine(line());
    }
}
