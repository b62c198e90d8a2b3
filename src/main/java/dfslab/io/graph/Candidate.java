package dfslab.io.graph;

import dfslab.engine.graph.text.LoadedGraph;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A reading that one reader offers to the {@link Chooser}.
 *
 * @param confirmed whether the text bears the reading out in a way that chance would not: a size that agrees with the rows, lists that
 *     name each other back, or a header that names the columns
 */
record Candidate(LoadedGraph reading, boolean confirmed) {
    static List<Candidate> all(List<LoadedGraph> readings, boolean confirmed) {
        return readings.stream()
                .map(reading -> new Candidate(reading, confirmed))
                .toList();
    }

    static List<Candidate> changing(List<Candidate> candidates, UnaryOperator<LoadedGraph> change) {
        return candidates.stream()
                .map(each -> new Candidate(change.apply(each.reading), each.confirmed))
                .toList();
    }
}
