package dfslab.engine.graph;

import java.util.OptionalInt;

/**
 * What is looked for in a graph.
 *
 * @param end where a path must end; empty for anywhere, and for the goals that have no end
 */
public record Goal(Kind kind, OptionalInt end) {
    public static final Goal CYCLE = of(Kind.CYCLE);
    public static final Goal PATH = of(Kind.PATH);

    public enum Kind {

        /** A path to the end that repeats no vertex. */
        SIMPLE_PATH,
        /** A path through every vertex. */
        PATH,
        CYCLE
    }

    public static Goal of(Kind kind) {
        return new Goal(kind, OptionalInt.empty());
    }

    public Goal endingAt(int vertex) {
        return new Goal(kind, OptionalInt.of(vertex));
    }

    /** Whether a solution has every vertex. */
    public boolean isSpanning() {
        return kind == Kind.PATH || kind == Kind.CYCLE;
    }

    public boolean hasEnd() {
        return kind == Kind.PATH || kind == Kind.SIMPLE_PATH;
    }

    public boolean mayEndAt(int vertex) {
        return end.orElse(vertex) == vertex;
    }
}
