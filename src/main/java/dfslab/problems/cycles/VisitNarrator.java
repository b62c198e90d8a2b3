package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/** The sentences of plain DFS, whether the search makes its moves or the user does. */
record VisitNarrator(CyclesQuestion question) implements Narrator {
    private static final int MOST_NAMED = 8;

    private boolean isByHand() {
        return question.goal().kind() == Goal.Kind.ANY_VISIT;
    }

    private DepthFirstTree treeAt(Path path) {
        return isByHand()
                ? DepthFirstTree.following(question.open(), path.stream().toArray())
                : question.visit();
    }

    @Override
    public Message ready() {
        return Message.of("cycles.ready", name(question.start()));
    }

    @Override
    public Message beforeFirstMove() {
        return Message.of("cycles.visit.by-hand");
    }

    @Override
    public Message entered(Call call) {
        DepthFirstTree tree = treeAt(call.path());
        int vertex = call.move();
        if (call.caller() == null) {
            return Message.of("cycles.visit.start", name(vertex));
        }
        Message entered =
                Message.of("cycles.visit.enter", name(tree.parent(vertex)), name(vertex), tree.discovered(vertex));
        return isByHand() && tree.active() != vertex
                ? entered.then(Message.of("cycles.visit.backs-up", name(vertex), name(tree.active())))
                : entered;
    }

    @Override
    public Message refused(Step step) {
        Path before = step.call().path();
        DepthFirstTree tree = treeAt(before);
        int from = isByHand() ? tree.active() : before.last();
        int to = step.path().last();
        String key = step.reason() == CyclesRefusal.UNSEEN
                ? "why.forbidden"
                : !question.open().joins(from, to)
                        ? "why.visited"
                        : tree.parent(from) == to
                                ? "cycles.visit.why-parent"
                                : tree.discovered(to) < tree.discovered(from)
                                        ? "cycles.visit.why-back"
                                        : "cycles.visit.why-finished";
        return Message.of("tell.refuse", name(from), name(to), Message.of(key, name(to)));
    }

    @Override
    public Message found(Path path) {
        DepthFirstTree tree = treeAt(path);
        Message found = withTheRest(
                Message.of(
                        "cycles.visit.found",
                        names(tree.order().stream().mapToInt(Integer::intValue).toArray(), 20)),
                tree);
        return tree.order().equals(question.visit().order())
                ? found
                : found.then(Message.of("cycles.visit.other-orders"));
    }

    @Override
    public Optional<Message> left(Step step) {
        DepthFirstTree tree = question.visit();
        int vertex = step.call().move();
        return Optional.of(
                step.call().caller() == null
                        ? withTheRest(
                                Message.of(
                                        "cycles.visit.done",
                                        name(vertex),
                                        tree.finished(vertex),
                                        tree.order().size()),
                                tree)
                        : Message.of("cycles.visit.left", name(vertex), tree.finished(vertex)));
    }

    private Message withTheRest(Message first, DepthFirstTree tree) {
        return tree.rest().length == 0
                ? first
                : first.then(Message.of("cycles.visit.unreachable", names(tree.rest(), MOST_NAMED)));
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        int from = isByHand() ? treeAt(path).active() : path.last();
        if (from == DepthFirstTree.NONE) {
            return found(path);
        }
        Message apart = Message.of("cycles.not-joined", name(from), name(move));
        return isByHand() ? Message.of("cycles.visit.deepest", name(from)).then(apart) : apart;
    }

    @Override
    public Message rules() {
        return Message.of("cycles.visit.rules").then(Narrator.super.rules());
    }

    @Override
    public Message noun() {
        return Message.of("cycles.visit.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        return Message.of(
                "cycles.visit.count",
                name(question.start()),
                question.visit().order().size(),
                question.graph().size());
    }

    @Override
    public Message usage(BigInteger total) {
        return Message.of("cycles.visit.at-rest");
    }

    private String names(int[] vertices, int most) {
        return question.notation().path(Path.of(vertices).first(most)) + (vertices.length > most ? " …" : "");
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }
}
