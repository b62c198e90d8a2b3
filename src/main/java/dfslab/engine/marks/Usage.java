package dfslab.engine.marks;

import dfslab.engine.graph.Edge;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;

/**
 * How many of a question's solutions use each edge.
 *
 * @param uses has every edge of the board, in rising order
 */
public record Usage(BigInteger total, Map<Edge, BigInteger> uses) {
    /** A counter that can count the uses of each {@link HasMarks#markOf mark} without listing the solutions. */
    public interface Source {
        Map<Edge, BigInteger> uses(Progress progress);
    }

    /** Works it out, which may take long unless the question is small. */
    public static Usage of(HasMarks question, Progress progress) {
        BigInteger total = Solver.count(question, progress);
        Map<Edge, BigInteger> byMark;
        if (total.signum() == 0) {
            byMark = Map.of();
        } else {
            byMark = !question.tactics().isFaulty() && Solver.counterOf(question) instanceof Source source
                    ? source.uses(progress)
                    : byListing(question, progress);
        }
        Map<Edge, BigInteger> uses = new TreeMap<>();
        question.edges().forEach(edge -> uses.put(edge, byMark.getOrDefault(question.markOf(edge), BigInteger.ZERO)));
        return new Usage(total, Collections.unmodifiableMap(uses));
    }

    public static Map<Edge, BigInteger> byListing(HasMarks question, Progress progress) {
        Map<Edge, BigInteger> uses = new HashMap<>();
        Results solutions = new Results(question, progress);
        for (Path path = solutions.next(); path != null; path = solutions.next()) {
            progress.report(Progress.UNKNOWN);
            question.edgesOf(path).forEach(edge -> uses.merge(edge, BigInteger.ONE, BigInteger::add));
        }
        return uses;
    }

    /** Takes one count for each edge, of the solutions that go through it. */
    public static Map<Edge, BigInteger> byCounting(
            HasMarks question, BiFunction<Edge, Progress, BigInteger> through, Progress progress) {
        List<Edge> marks =
                question.edges().stream().map(question::markOf).distinct().toList();
        Map<Edge, BigInteger> uses = new HashMap<>();
        for (Edge edge : marks) {
            double done = (double) uses.size() / marks.size();
            progress.report(done);
            uses.put(edge, through.apply(edge, progress.showing(fraction -> done)));
        }
        return uses;
    }

    /** From 0 to 1. */
    public double share(Edge edge) {
        BigInteger count = uses.getOrDefault(edge, BigInteger.ZERO);
        return count.signum() == 0
                ? 0
                : new BigDecimal(count)
                        .divide(new BigDecimal(total), MathContext.DECIMAL64)
                        .doubleValue();
    }

    /** Whether an edge is forced that the question has not marked. Only those are drawn double. */
    public boolean forcesBeyond(HasMarks question) {
        return question.markWords() != MarkWords.PLACES
                && uses.keySet().stream()
                        .anyMatch(edge ->
                                isForced(edge) && !question.marks().seen().contains(question.markOf(edge)));
    }

    /** Whether there are solutions, and all of them use the edge. */
    public boolean isForced(Edge edge) {
        return total.signum() > 0 && total.equals(uses.get(edge));
    }

    /** Whether it is worth drawing: the user has narrowed the question, or some edge is in every solution or in none. */
    public boolean isTelling(HasMarks question) {
        boolean narrowed = !question.withoutMarks().equals(question)
                || !question.tactics().prefix().isEmpty();
        // Numbers on places can be told apart where the widths of lines cannot.
        boolean numbersDiffer = question.markWords() == MarkWords.PLACES
                && Set.copyOf(uses.values()).size() > 1;
        return narrowed
                || numbersDiffer
                || uses.entrySet().stream().anyMatch(edge -> edge.getValue().signum() == 0 || isForced(edge.getKey()));
    }
}
