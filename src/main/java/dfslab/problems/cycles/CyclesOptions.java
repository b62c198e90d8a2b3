package dfslab.problems.cycles;

import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.marks.Marks;
import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.question.Setup;
import dfslab.engine.question.Tactics;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.problems.board.MarkOptions;
import dfslab.problems.graph.GraphOptions;
import dfslab.problems.graph.Network;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The options of a question about routes. */
final class CyclesOptions {
    private static final List<Goal.Kind> GOALS = List.of(Goal.Kind.CYCLE, Goal.Kind.PATH, Goal.Kind.SIMPLE_PATH);
    private static final Option END_OPTION = new Option("--end", "V", "Where a path must end (anywhere).");

    static final StoredOption<Setup> GOAL = StoredOption.<Setup>of(
                    GraphOptions.GOAL,
                    (setup, word) -> setup.with(withGoal(cycles(setup), kindOf(word))),
                    setup -> StoredOption.unless(cycles(setup).goal().equals(Goal.CYCLE), () -> goalOf(setup)))
            .withMenu(
                    "cycles.goal",
                    CyclesOptions::goalOf,
                    setup -> GOALS.stream()
                            .map(Words::of)
                            .map(word -> new OptionControl.Choice(word, Message.of("cycles.goal." + word)))
                            .toList());

    static final StoredOption<Setup> END = new StoredOption<>(END_OPTION, CyclesOptions::readEnd, CyclesOptions::endOf)
            .withMenu(
                    "cycles.paths.end",
                    setup -> endOf(setup).orElse(""),
                    setup -> Stream.concat(
                                    Stream.of(new OptionControl.Choice("", Message.of("cycles.paths.any-end")))
                                            .filter(any -> cycles(setup).goal().isSpanning()),
                                    GraphOptions.vertices(setup))
                            .toList());

    private CyclesOptions() {}

    static List<StoredOption<Setup>> all(GraphFormats formats) {
        return Stream.concat(
                        GraphOptions.ofBoard(formats, CyclesOptions::blank).stream(),
                        Stream.of(
                                new StoredOption<>(GOAL.option(), CyclesOptions::readGoal, GOAL.writer()),
                                END,
                                GraphOptions.ORDER,
                                MarkOptions.seen("Edges that the route uses."),
                                MarkOptions.unseen("Edges that it does not use."),
                                StoredOption.<Setup>of(
                                        Option.flag("--undirected", "Keep one direction of each cycle."),
                                        (setup, none) ->
                                                setup.with(cycles(setup).withUndirected(true)),
                                        setup -> StoredOption.unless(
                                                !cycles(setup).undirected(), () -> ""))))
                .toList();
    }

    /** The goal is set before the file is read, so that a simple path can take its end from the file. */
    private static CyclesQuestion blank(Network network, Arguments given) {
        Goal goal = Goal.of(given.get(GraphOptions.GOAL, CyclesOptions::kindOf).orElse(Goal.Kind.CYCLE));
        return new CyclesQuestion(network, goal, 0, Marks.NONE, Digraph.Order.VERTEX, false, Tactics.NONE);
    }

    private static Setup readGoal(Setup setup, Arguments given) {
        if (cycles(setup).goal().equals(Goal.of(Goal.Kind.SIMPLE_PATH)) && !given.has(END_OPTION)) {
            throw new BadInput("cycles.simple.needs-end");
        }
        return setup;
    }

    /** The complaint about an unknown word also lists the goal of plain DFS. */
    private static Goal.Kind kindOf(String word) {
        return Words.parse(
                Goal.Kind.class,
                Words.oneOf(
                        Stream.concat(GOALS.stream().map(Words::of), Stream.of("visit"))
                                .toList(),
                        word));
    }

    /** A path keeps the end that it has. */
    private static CyclesQuestion withGoal(CyclesQuestion before, Goal.Kind kind) {
        return before.goal().kind() == kind ? before : before.withGoal(Goal.of(kind));
    }

    private static CyclesQuestion cycles(Setup setup) {
        return (CyclesQuestion) setup.question();
    }

    private static String goalOf(Setup setup) {
        return Words.of(cycles(setup).goal().kind());
    }

    private static Optional<String> endOf(Setup setup) {
        return cycles(setup).goal().end().stream()
                .mapToObj(end -> GraphOptions.nameOf(setup, end))
                .findFirst();
    }

    /** No name at all stands for any vertex. */
    private static Setup readEnd(Setup setup, Arguments given) {
        CyclesQuestion cycles = cycles(setup);
        Goal anywhere = Goal.of(cycles.goal().kind());
        if (given.has(END_OPTION) && !anywhere.hasEnd()) {
            throw new BadInput("cycles.end-goal").in(END_OPTION.name());
        }
        return given.get(
                        END_OPTION,
                        name -> setup.with(cycles.withGoal(
                                name.isEmpty()
                                        ? anywhere
                                        : anywhere.endingAt(cycles.notation().vertex(name)))))
                .orElse(setup);
    }
}
