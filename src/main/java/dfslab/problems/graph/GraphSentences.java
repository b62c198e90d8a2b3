package dfslab.problems.graph;

import static java.util.stream.Collectors.joining;

import dfslab.engine.graph.Digraph;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Path;
import dfslab.engine.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the narrators of all problems on a graph say. */
public final class GraphSentences {
    private static final int MOST_LISTS = 100;

    private GraphSentences() {}

    public static Message noEdge(GraphQuestion question, int from, int to) {
        return Message.of(
                question.graph().joins(from, to) ? "graph.wrong-way" : "graph.not-joined",
                question.notation().move(from),
                question.notation().move(to));
    }

    /** The order in which the vertices and their neighbours are tried, for someone who has only paper. */
    public static Message orderOfMoves(GraphQuestion question) {
        Notation notation = question.notation();
        int[] vertices = IntStream.range(
                        0, Math.min(MOST_LISTS, question.graph().size()))
                .toArray();
        boolean rise = areRising(question.graph().names());
        Message tries = question.order() == Digraph.Order.VERTEX
                ? Message.of(rise ? "sheet.order" : "graph.rules-in-order")
                : Message.of(
                        "graph.rules-lists",
                        IntStream.of(vertices)
                                .mapToObj(vertex -> notation.move(vertex) + ": "
                                        + notation.path(Path.of(question.neighbours()
                                                .successors(vertex)
                                                .toArray())))
                                .collect(joining("; ")));
        Message order = rise
                ? tries
                : Message.of("graph.rules-vertices", notation.path(Path.of(vertices)))
                        .then(tries);
        return question.graph().isDirected() ? Message.of("graph.rules-arrows").then(order) : order;
    }

    /** Whether the names tell their order by themselves, as rising numbers and letters do. */
    private static boolean areRising(List<String> names) {
        List<String> sorted = names.stream()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        return names.equals(sorted)
                && Stream.of("0|[1-9]\\d*", "[A-Z]", "[a-z]")
                        .anyMatch(form -> names.stream().allMatch(name -> name.matches(form)));
    }
}
