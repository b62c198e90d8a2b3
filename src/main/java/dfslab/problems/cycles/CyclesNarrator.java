package dfslab.problems.cycles;

import dfslab.engine.graph.Edge;
import dfslab.engine.question.Narration;
import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.problems.graph.GraphSentences;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;

record CyclesNarrator(CyclesQuestion question) implements Narrator {

    @Override
    public Message ready() {
        return Message.of("graph.ready", name(question.start()));
    }

    @Override
    public Message beforeFirstMove() {
        int given = question.tactics().prefix().length();
        return given > 1 ? Message.of("cycles.by-hand-given", given) : Narrator.super.beforeFirstMove();
    }

    @Override
    public Message entered(Call call) {
        Path path = call.path();
        int size = question.graph().size();
        if (path.length() == 1) {
            return Message.of(isPath() ? "cycles.paths.start" : "cycles.start", name(path.last()));
        }
        String from = name(path.get(path.length() - 2));
        if (!question.goal().isSpanning()) {
            return !question.goal().mayEndAt(path.last()) || call.state().isSolution()
                    ? Message.of("cycles.simple.enter", from, name(path.last()))
                    : Message.of("cycles.simple.enter-end", from, name(path.last()), whyNoRoute(path));
        }
        if (path.length() < size || call.state().isSolution()) {
            return Message.of("cycles.enter", from, name(path.last()), path.length(), size);
        }
        return Message.of("cycles.enter-last", from, name(path.last()), whyNoRoute(path));
    }

    private Message whyNoRoute(Path path) {
        int start = question.start();
        boolean joined = question.open().leads(path.last(), start);
        if (question.closes() && !joined) {
            return Message.of("cycles.why-open", name(path.last()), name(start));
        }
        if (!question.goal().mayEndAt(path.last())) {
            return Message.of("cycles.paths.why-end", name(question.goal().end().orElseThrow()));
        }
        List<Edge> missing = question.marks().missingFrom(question.closes() ? path.plus(start) : path);
        if (!missing.isEmpty()) {
            return Message.of("cycles.why-missing", question.labelOf(missing.get(0)));
        }
        return Message.of(
                question.undirected()
                                && path.length() > 2
                                && question.neighbours().turnOf(start, path.get(1))
                                        > question.neighbours().turnOf(start, path.last())
                        ? "cycles.why-reverse"
                        : "cycles.why-short");
    }

    @Override
    public Message refused(Step step) {
        Message why = switch ((CyclesRefusal) step.reason()) {
            case VISITED -> Narration.whyVisited(step.path(), question.notation());
            case UNSEEN -> Message.of("why.forbidden");
            case PREFIX -> Message.of("why.prefix");
            case SEEN ->
                Message.of("why.required", question.labelOf(question.marks().lostBy(step.path())));
            case DEAD_END -> whyStranded(step.path());

            case CUT_OFF ->
                !question.goal().isSpanning()
                        ? Message.of(
                                "cycles.simple.why-cut-off",
                                name(question.goal().end().orElseThrow()))
                        : Message.of(
                                "cycles.why-cut-off",
                                Strands.islandsAfter(question, step.path()).size());
        };
        return Message.of(
                "tell.refuse", name(step.call().path().last()), name(step.path().last()), why);
    }

    private Message whyStranded(Path path) {
        List<Integer> stranded = Strands.after(question, path);
        int vertex = stranded.get(0);
        if (stranded.size() > 1) {
            return Message.of("cycles.paths.why-two-ends", name(vertex), name(stranded.get(1)));
        }
        if (vertex == path.last()) {
            return Message.of("cycles.paths.why-early", name(vertex));
        }
        return Message.of(
                isPath() && question.goal().mayEndAt(vertex) ? "cycles.paths.why-no-way" : "cycles.why-dead-end",
                name(vertex));
    }

    private boolean isPath() {
        return question.goal().hasEnd();
    }

    @Override
    public Message found(Path path) {
        if (isPath()) {
            return Message.of(
                    question.goal().isSpanning() ? "cycles.paths.found" : "cycles.simple.found",
                    path.length(),
                    name(path.last()));
        }
        return Message.of(
                question.tactics().mystery()
                        ? "cycles.found-mystery"
                        : question.closes() ? "cycles.found" : "cycles.found-unchecked",
                path.length(),
                name(path.last()),
                name(question.start()));
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return !question.goal().isSpanning() && question.goal().mayEndAt(path.last())
                ? Message.of("cycles.simple.ended", name(path.last()))
                : GraphSentences.noEdge(question, path.last(), move);
    }

    @Override
    public Message rules() {
        Message goal = isPath()
                ? Message.of(
                        question.goal().isSpanning() ? "cycles.paths.rules" : "cycles.simple.rules",
                        question.goal().end().stream()
                                .mapToObj(end -> Message.verbatim(name(end)))
                                .findFirst()
                                .orElse(Message.of("cycles.paths.any-vertex")))
                : Message.of("cycles.rules");
        return goal.then(GraphSentences.orderOfMoves(question));
    }

    @Override
    public Message noun() {
        return Message.of(isPath() ? "cycles.paths.noun" : question.undirected() ? "cycles.noun-cycle" : "cycles.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        Message things = isPath()
                ? pathsCaption(whole)
                : question.undirected()
                        ? Message.of("cycles.count-cycles", whole)
                        : Message.of("cycles.count-routes", whole, name(question.start()));
        return question.marks().isEmpty() && question.tactics().prefix().length() < 2
                ? things
                : Message.of("cycles.count-of", whole, things);
    }

    @Override
    public Message usage(BigInteger total) {
        return Message.of(
                isPath() ? "cycles.paths.usage" : question.undirected() ? "cycles.usage-cycles" : "cycles.usage",
                total);
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }

    private Message pathsCaption(BigInteger whole) {
        OptionalInt end = question.goal().end();
        return end.isPresent()
                ? Message.of("cycles.paths.count-to", whole, name(question.start()), name(end.getAsInt()))
                : Message.of("cycles.paths.count", whole, name(question.start()));
    }
}
