package dfslab.cli;

import dfslab.export.Format;
import dfslab.export.ResultLines;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Question;
import dfslab.scene.Place;
import dfslab.scene.Scene;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.Step;
import dfslab.search.Walk;
import dfslab.text.Message;
import dfslab.text.Words;
import dfslab.ui.Launcher;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;

/** The verbs that print what the search does and finds, and the one that opens the window on it. */
final class SearchVerbs {
    static final Verb COUNT =
            Verb.asking("count", "Print the exact number of solutions.", "", List::of, SearchVerbs::count);
    static final Verb LIST = Verb.asking(
            "list", "Print the solutions, one a line.", "--limit 5", SearchVerbs::listOptions, SearchVerbs::list);
    static final Verb TRACE = Verb.asking(
            "trace",
            "Print the steps: number, kind, path and reason.",
            "--from 100 --limit 5",
            Verb::rangeOptions,
            SearchVerbs::trace);
    static final Verb OPEN = Verb.asking(
            "open",
            "Open the window on a scene.",
            "--solution 3",
            () -> Stream.concat(Scenes.placeOptions().stream(), Scenes.viewOptions().stream())
                    .toList(),
            SearchVerbs::open);

    private SearchVerbs() {}

    private static void count(Invocation invocation) {
        Question question = invocation.question();
        BigInteger count = question.count(invocation.progress());
        invocation.terminal().println(count.toString());
        if (count.signum() == 0) {
            question.plainZero().ifPresent(invocation::note);
        }
    }

    private static List<OptionSpec> listOptions() {
        return Stream.concat(
                        Verb.rangeOptions().stream(),
                        Stream.of(Arguments.option("--as", "FORM", "text, judge or csv (text).")))
                .toList();
    }

    static Optional<Format> resultsFormat(Arguments arguments) {
        return arguments.get(
                "--as", word -> Words.parse(Format.class, Words.oneOf(List.of("text", "judge", "csv"), word)));
    }

    private static void list(Invocation invocation) {
        Question question = invocation.question();
        ResultLines lines = new ResultLines(
                question,
                resultsFormat(invocation.arguments()).orElse(Format.TEXT),
                invocation.from(),
                invocation.limit());
        if (lines.write(invocation.terminal()::println, invocation.progress()) == 0 && invocation.limit() > 0) {
            invocation.note(
                    invocation.from() == 1
                            ? question.explainZero()
                            : Message.of("export.no-results", invocation.from()));
        }
    }

    private static void trace(Invocation invocation) {
        Question question = invocation.question();
        Notation notation = question.notation();
        Place first = new Place.AtStep(invocation.from());
        long limit = invocation.limit();
        KnownTree tree = first.survey(question.puzzle(), false, invocation.progress());
        if (tree.root().whole() && first.findIn(tree).isEmpty()) {
            invocation.note(Place.beyond(tree.known(), true));
            return;
        }
        Position start = first.require(tree);
        Step step = start.step();
        for (long printed = 0; step != null && printed < limit; printed++, step = Walk.next(step)) {
            String reason = step.reason().isEmpty() ? "" : "\t" + step.reason();
            invocation
                    .terminal()
                    .println((start.number() + printed) + "\t" + step.kind().word() + "\t" + notation.path(step.path())
                            + reason);
        }
    }

    private static void open(Invocation invocation) {
        Scene scene = Scenes.scene(invocation.puzzle(), invocation.arguments(), invocation::note);
        Question question = scene.question();
        // Where it is quick, a place past the end is refused here rather than in the window.
        if (question.countsInstantly() && !(scene.place() instanceof Place.At)) {
            scene.place().require(scene.place().survey(question.puzzle(), false, invocation.progress()));
        }
        Launcher.open(
                Optional.of(scene),
                Scenes::parse,
                invocation.arguments().has("--lang")
                        ? Optional.of(invocation.arguments().language())
                        : Optional.empty());
    }
}
