package dfslab.cli;

import dfslab.export.Format;
import dfslab.export.ResultLines;
import dfslab.puzzle.Hopeless;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Usage;
import dfslab.scene.Arguments;
import dfslab.scene.Arrival;
import dfslab.scene.Option;
import dfslab.scene.Place;
import dfslab.scene.Scene;
import dfslab.scene.ViewOptions;
import dfslab.search.KnownTree;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.search.Walk;
import dfslab.text.BadInput;
import dfslab.text.Failure;
import dfslab.text.Message;
import dfslab.text.Words;
import dfslab.work.Failures;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The verbs that print what the search does and finds, and the one that opens the window on it. */
final class SearchVerbs {
    private static final Option AS = new Option("--as", "FORM", "text, judge or csv (text).");

    private static final Option INSIST =
            Option.flag("--insist", "Count even if an estimate says that it cannot finish.");

    static final Verb COUNT =
            Verb.asking("count", "Print the exact number of solutions.", "", List.of(INSIST), SearchVerbs::count);
    static final Verb LIST = Verb.asking(
            "list",
            "Print the solutions, one a line.",
            "--limit 5",
            List.of(Verb.FROM, Verb.LIMIT, AS),
            SearchVerbs::list);
    static final Verb USAGE = Verb.asking(
            "usage", "Print every edge, and the number of solutions that use it.", "", List.of(), SearchVerbs::usage);
    static final Verb TRACE = Verb.asking(
            "trace",
            "Print the steps: number, kind, path and reason.",
            "--from 100 --limit 5",
            List.of(Verb.FROM, Verb.LIMIT),
            SearchVerbs::trace);
    static final Verb OPEN =
            Verb.asking("open", "Open the window on a scene.", "--solution 3", ViewOptions.ALL, SearchVerbs::open);

    private SearchVerbs() {}

    private static void count(Invocation invocation) {
        Question question = invocation.question();
        Progress progress = invocation.progress();
        BigInteger count;
        try {
            count = Solver.count(question, invocation.arguments().has(INSIST) ? progress.insisting() : progress);
        } catch (Hopeless e) {
            throw new Failure(e.message().then(Message.of("cli.insist", INSIST.name())));
        }
        invocation.terminal().println(count.toString());
        if (count.signum() == 0) {
            Solver.plainZero(question).ifPresent(invocation::note);
        }
    }

    static Optional<Format> resultsFormat(Arguments arguments) {
        return arguments.get(AS, word -> Words.oneOf(List.of(Format.TEXT, Format.JUDGE, Format.CSV), Words::of, word));
    }

    private static void list(Invocation invocation) {
        Question question = invocation.question();
        ResultLines lines = new ResultLines(
                question,
                resultsFormat(invocation.arguments()).orElse(Format.TEXT),
                invocation.firstResult(),
                invocation.limit());
        if (lines.write(invocation.terminal()::println, invocation.progress()) == 0 && invocation.limit() > 0) {
            invocation.note(
                    invocation.firstResult().equals(BigInteger.ONE)
                            ? Solver.explainZero(question)
                            : Message.of("export.no-results", invocation.firstResult()));
        }
    }

    private static void usage(Invocation invocation) {
        if (!(invocation.question() instanceof MarkedQuestion question)) {
            throw new BadInput("usage.no-edges");
        }
        Notation places = question.places();
        Usage.of(question, invocation.progress())
                .uses()
                .forEach((edge, uses) -> invocation
                        .terminal()
                        .println(places.argument(Path.of(edge.low())) + "-" + places.argument(Path.of(edge.high()))
                                + "\t" + uses));
    }

    private static void trace(Invocation invocation) {
        Question question = invocation.question();
        Notation notation = question.notation();
        Place first = new Place.AtStep(invocation.from());
        long limit = invocation.limit();
        KnownTree tree = Arrival.censusUpTo(first, question.root(), invocation.progress());
        if (tree.coverage().isWhole() && first.findIn(tree).isEmpty()) {
            invocation.note(Failures.beyond(tree.coverage()).message());
            return;
        }
        Position start = first.require(tree);
        Step step = start.step();
        for (long printed = 0; step != null && printed < limit; printed++, step = Walk.next(step)) {
            String reason =
                    step.kind() == Step.Kind.REFUSE ? "\t" + step.reason().word() : "";
            invocation
                    .terminal()
                    .println((start.number() + printed) + "\t" + step.kind().word() + "\t" + notation.path(step.path())
                            + reason);
        }
    }

    private static void open(Invocation invocation) {
        Scene scene = invocation.scene();
        Question question = scene.question();
        // Where it is quick, a place past the end is refused here rather than in the window.
        if (question.isSmall() && !(scene.place() instanceof Place.At)) {
            Arrival.at(scene.place(), question, false, invocation.progress());
        }
        invocation
                .commands()
                .window()
                .open(
                        Optional.of(scene),
                        invocation.arguments().files().nameRead(),
                        Optional.of(invocation.language())
                                .filter(chosen -> invocation.arguments().has(Verb.LANG)));
    }
}
