package dfslab.scene.puzzles;

import static java.util.stream.Collectors.joining;

import dfslab.graph.Edge;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Setup;
import dfslab.scene.Option;
import dfslab.scene.StoredOption;
import dfslab.search.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The options that mark edges as seen or unseen. */
final class MarkOptions {
    private MarkOptions() {}

    static StoredOption<Setup> seen(String help) {
        return of(
                new Option("--seen", "A-B,...", help), Marks::seen, (marks, edges) -> new Marks(edges, marks.unseen()));
    }

    static StoredOption<Setup> unseen(String help) {
        return of(
                new Option("--unseen", "A-B,...", help),
                Marks::unseen,
                (marks, edges) -> new Marks(marks.seen(), edges));
    }

    private static StoredOption<Setup> of(
            Option option, Function<Marks, List<Edge>> part, BiFunction<Marks, List<Edge>, Marks> replace) {
        return StoredOption.ofQuestion(
                MarkedQuestion.class,
                StoredOption.of(
                        option,
                        (question, text) ->
                                question.with(replace.apply(question.marks(), Marks.parse(text, question.places()))),
                        question -> write(part.apply(question.marks()), question.places())));
    }

    private static Optional<String> write(List<Edge> edges, Notation notation) {
        return StoredOption.unless(
                edges.isEmpty(),
                () -> edges.stream()
                        .map(edge ->
                                notation.argument(Path.of(edge.low())) + "-" + notation.argument(Path.of(edge.high())))
                        .collect(joining(",")));
    }
}
