package dfslab.problems.dfs;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.judge.Verdict;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says whether an order of vertices is the one of our DFS, that of a DFS with other choices, or that of no DFS at all. Where the topic is the topological order, it checks that. */
record OrderCheck(DfsQuestion question) {
    Verdict of(String answer) {
        Path given = parse(answer);
        return question.topic() == Topic.TOPOLOGICAL ? asTopological(given) : asDiscovery(given);
    }

    /** Any order in which every edge points forward is right. */
    private Verdict asTopological(Path given) {

        Map<Integer, Integer> places = new HashMap<>();
        for (int vertex : given.stream().toArray()) {
            if (places.put(vertex, places.size()) != null) {
                return Verdict.of(Verdict.Finding.REPEATED, Message.of("dfs.check.repeated", name(vertex)));
            }
        }
        return IntStream.range(0, question.graph().size())
                .filter(vertex -> !places.containsKey(vertex))
                .mapToObj(vertex -> Verdict.of(Verdict.Finding.MISSING, Message.of("dfs.check.missing", name(vertex))))
                .findFirst()
                .or(() -> question.open().links().stream()
                        .flatMap(link -> link.oneWay() ? Stream.of(link) : Stream.of(link, link.reversed()))
                        .filter(link -> places.getOrDefault(link.from(), 0) >= places.getOrDefault(link.to(), 0))
                        .findFirst()
                        .map(link -> Verdict.of(
                                Verdict.Finding.INVALID,
                                Message.of("dfs.check.backwards", name(link.from()), name(link.to())))))
                .orElse(Verdict.of(Verdict.Finding.CORRECT, Message.of("dfs.check.topological")));
    }

    private Verdict asDiscovery(Path given) {
        Path ours = question.tree().orderAsPath();
        if (given.equals(ours)) {
            return Verdict.of(Verdict.Finding.CORRECT, Message.of("dfs.check.ours"));
        }
        DepthFirstTree theirs =
                DepthFirstTree.following(question.rules(), given.stream().toArray());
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
                                        "dfs.check.short",
                                        name(given.last()),
                                        name(
                                                theirs.active() == DepthFirstTree.NONE
                                                        ? theirs.rest()[0]
                                                        : theirs.usualChoice())))
                        : Verdict.of(Verdict.Finding.OTHER_CHOICES, whichChoices(given, ours, shared));
        Path parting = question.tree().pathTo(ours.get(Math.min(shared, ours.length() - 1)));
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
            throw new BadInput("dfs.check.empty");
        }
        return order;
    }

    private Message whyNot(DepthFirstTree theirs, int vertex) {
        int place = theirs.order().size() + 1;
        if (theirs.isDiscovered(vertex)) {
            return Message.of("dfs.check.twice", name(vertex), place);
        }
        return theirs.active() == DepthFirstTree.NONE
                ? Message.of(
                        "dfs.check.unreachable",
                        name(vertex),
                        place,
                        name(theirs.order().get(0)))
                : Message.of(
                        "dfs.check.not-deepest",
                        name(vertex),
                        place,
                        name(theirs.active()),
                        name(theirs.usualChoice()));
    }

    private Message whichChoices(Path given, Path ours, int shared) {
        Message first = shared == 0
                ? Message.of("dfs.check.other-start", name(given.get(0)), name(ours.get(0)))
                : Message.of(
                        "dfs.check.other",
                        name(given.get(shared - 1)),
                        name(given.get(shared)),
                        name(ours.get(shared)));
        return Stream.of(Digraph.Order.values())
                .filter(order -> question.withOrder(order).tree().orderAsPath().equals(given))
                .findFirst()
                .map(order -> first.then(
                        Message.of("dfs.check.matches", Message.of("graph.order." + Words.of(order)), Words.of(order))))
                .orElse(first);
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }
}
