package dfslab.problems.cycles;

import java.util.List;
import java.util.OptionalInt;

/**
 * What is looked for in a graph.
 *
 * @param end where a path must end; empty for anywhere, and for the other goals
 */
public record Goal(Kind kind, OptionalInt end) {
    public static final Goal CYCLE = of(Kind.CYCLE);
    public static final Goal PATH = of(Kind.PATH);
    public static final Goal VISIT = of(Kind.VISIT);

    /** The goals that a user can choose, from the simplest. */
    public static final List<Kind> OFFERED = List.of(Kind.VISIT, Kind.PATH, Kind.CYCLE);

    public enum Kind {
        CYCLE,
        PATH,
        /** Plain DFS, which never removes a mark. */
        VISIT,
        /** Plain DFS with the neighbours in any order, as the user makes it by hand. */
        ANY_VISIT
    }

    public static Goal of(Kind kind) {
        return new Goal(kind, OptionalInt.empty());
    }

    public static Goal pathTo(int end) {
        return new Goal(Kind.PATH, OptionalInt.of(end));
    }

    public boolean visits() {
        return kind == Kind.VISIT || kind == Kind.ANY_VISIT;
    }

    boolean mayEndAt(int vertex) {
        return end.orElse(vertex) == vertex;
    }
}
