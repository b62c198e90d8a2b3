package dfslab.problems.board;

import static java.util.stream.Collectors.joining;

import dfslab.engine.control.Control;
import dfslab.engine.graph.Edge;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.Marks;
import dfslab.engine.option.Option;
import dfslab.engine.option.StoredOption;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The options that mark edges as seen or unseen, and the chips that show those marks. */
public final class MarkOptions {
    private MarkOptions() {}

    public static StoredOption<Setup> seen(String help) {
        return of(
                new Option("--seen", "A-B,...", help), Marks::seen, (marks, edges) -> new Marks(edges, marks.unseen()));
    }

    public static StoredOption<Setup> unseen(String help) {
        return of(
                new Option("--unseen", "A-B,...", help),
                Marks::unseen,
                (marks, edges) -> new Marks(marks.seen(), edges));
    }

    /** The options {@code --uses} and {@code --avoids} of a {@link HasPlaceMarks}. */
    public static Stream<StoredOption<Setup>> places(String usesHelp, String avoidsHelp) {
        return Stream.of(
                of(
                        new Option("--uses", "A,...", usesHelp),
                        Marks::seen,
                        (marks, places) -> new Marks(places, marks.unseen())),
                of(
                        new Option("--avoids", "A,...", avoidsHelp),
                        Marks::unseen,
                        (marks, places) -> new Marks(marks.seen(), places)));
    }

    private static StoredOption<Setup> of(
            Option option, Function<Marks, List<Edge>> part, BiFunction<Marks, List<Edge>, Marks> replace) {
        return StoredOption.ofQuestion(
                HasMarks.class,
                StoredOption.of(
                        option,
                        (question, text) -> question.with(replace.apply(question.marks(), question.parseEdges(text))),
                        question -> StoredOption.unless(
                                part.apply(question.marks()).isEmpty(),
                                () -> part.apply(question.marks()).stream()
                                        .map(question::argumentOf)
                                        .collect(joining(",")))));
    }

    /** A chip for each marked edge. */
    public static Stream<Control.Chip> chipsOf(HasMarks question) {
        Marks marks = question.marks();
        Function<Edge, String> label = question::labelOf;
        return Stream.concat(
                marks.seen().stream()
                        .map(edge -> new Control.Chip(
                                Message.verbatim(label.apply(edge)), true, () -> question.with(marks.without(edge)))),
                marks.unseen().stream()
                        .map(edge -> new Control.Chip(
                                Message.of("marks.not", label.apply(edge)),
                                false,
                                () -> question.with(marks.without(edge)))));
    }
}
