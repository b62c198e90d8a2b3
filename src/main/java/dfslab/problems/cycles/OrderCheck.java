package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.judge.Verdict;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says whether an order of vertices is the one of our DFS, that of a DFS with other choices, or that of no DFS at all. */
record OrderCheck(CyclesQuestion question) {
    Verdict of(String answer) {
        Path given = parse(answer);
        Path ours = question.visit().orderAsPath();
        if (given.equals(ours)) {
            return Verdict.of(Verdict.Finding.CORRECT, Message.of("cycles.order.ours"));
        }
        DepthFirstTree theirs =
                DepthFirstTree.following(question.visitRules(), given.stream().toArray());
        int shared = (int) IntStream.range(0, Math.min(given.length(), ours.length()))
                .takeWhile(at -> given.get(at) == ours.get(at))
                .count();
        Verdict verdict = theirs.order().size() < given.length()
                ? Verdict.of(
                        Verdict.Finding.INVALID,
                        whyNot(theirs, given.get(theirs.order().size())))
                : !theirs.isComplete()
                        ? Verdict.of(
                                Verdict.Finding.MISSING,
                                Message.of(
                                        "cycles.order.short",
                                        name(given.last()),
                                        name(
                                                theirs.active() == DepthFirstTree.NONE
                                                        ? theirs.rest()[0]
                                                        : theirs.usualChoice())))
                        : Verdict.of(Verdict.Finding.OTHER_CHOICES, whichChoices(given, ours, shared));
        Path parting = question.visit().pathTo(ours.get(Math.min(shared, ours.length() - 1)));
        return question.root()
                .step(Step.Kind.ENTER, parting)
                .map(step -> verdict.showing(question, step))
                .orElse(verdict);
    }

    /** Takes an order as programs print it: perhaps after a label, in brackets, with arrows, or as letters with nothing between. */
    private Path parse(String answer) {
        List<String> names = question.graph().names();
        String text = InputText.plain(answer).strip();
        if (names.stream().noneMatch(name -> name.matches("(?s).*[:\\[\\]'>→].*"))) {
            text = text.replaceFirst("^[^:\n]*:", "")
                    .replaceAll("-*>|[→\\[\\]']", " ")
                    .strip();
        }
        if (names.stream().allMatch(name -> name.length() == 1) && text.matches("[\\p{L}\\d]+")) {
            text = String.join(" ", text.split("", -1));
        }
        Path order = question.notation().parseSolution(text);
        if (order.isEmpty()) {
            throw new BadInput("cycles.order.empty");
        }
        return order;
    }

    private Message whyNot(DepthFirstTree theirs, int vertex) {
        int place = theirs.order().size() + 1;
        if (theirs.isDiscovered(vertex)) {
            return Message.of("cycles.order.twice", name(vertex), place);
        }
        return theirs.active() == DepthFirstTree.NONE
                ? Message.of(
                        "cycles.order.unreachable",
                        name(vertex),
                        place,
                        name(theirs.order().get(0)))
                : Message.of(
                        "cycles.order.not-deepest",
                        name(vertex),
                        place,
                        name(theirs.active()),
                        name(theirs.usualChoice()));
    }

    private Message whichChoices(Path given, Path ours, int shared) {
        Message first = shared == 0
                ? Message.of("cycles.order.other-start", name(given.get(0)), name(ours.get(0)))
                : Message.of(
                        "cycles.order.other",
                        name(given.get(shared - 1)),
                        name(given.get(shared)),
                        name(ours.get(shared)));
        return Stream.of(Digraph.Order.values())
                .filter(order -> question.with(question.manner().with(order))
                        .visit()
                        .orderAsPath()
                        .equals(given))
                .findFirst()
                .map(order -> first.then(Message.of(
                        "cycles.order.matches", Message.of("cycles.order." + Words.of(order)), Words.of(order))))
                .orElse(first);
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }
}
