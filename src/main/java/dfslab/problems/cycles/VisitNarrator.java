package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.Optional;

/** The sentences of plain DFS, whether the search makes its moves or the user does. */
record VisitNarrator(CyclesQuestion question) implements Narrator {
    private static final int MOST_NAMED = 20;

    private boolean isByHand() {
        return question.manner().has(Manner.Flag.BY_HAND);
    }

    private DepthFirstTree treeAt(Path path) {
        return isByHand()
                ? DepthFirstTree.following(question.visitRules(), path.stream().toArray())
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
        Message entered = tree.parent(vertex) != DepthFirstTree.NONE
                ? Message.of("cycles.visit.enter", name(tree.parent(vertex)), name(vertex), tree.discovered(vertex))
                : Message.of(
                        vertex == question.start() ? "cycles.visit.start" : "cycles.visit.new-tree",
                        name(vertex),
                        tree.discovered(vertex));
        if (!isByHand() || tree.active() == vertex || tree.isComplete()) {
            return entered;
        }
        return entered.then(
                tree.active() == DepthFirstTree.NONE
                        ? Message.of("cycles.visit.pick-root")
                        : Message.of("cycles.visit.backs-up", name(vertex), name(tree.active())));
    }

    @Override
    public Message refused(Step step) {
        Path before = step.call().path();
        DepthFirstTree tree = treeAt(before);
        int from = isByHand() ? tree.active() : before.isEmpty() ? DepthFirstTree.NONE : before.last();
        int to = step.path().last();
        if (from == DepthFirstTree.NONE) {
            return Message.of("cycles.visit.no-root", name(to));
        }
        Optional<DepthFirstTree.EdgeClass> edgeClass = tree.meetings().stream()
                .filter(edge ->
                        edge.from() == from && edge.to() == to && edge.edgeClass() != DepthFirstTree.EdgeClass.TREE)
                .map(DepthFirstTree.Meeting::edgeClass)
                .findFirst();
        if (edgeClass.isPresent()) {
            return Message.of(
                    from == to ? "cycles.visit.loop" : "cycles.visit.is-" + Words.of(edgeClass.get()),
                    name(from),
                    name(to));
        }
        String key = step.reason() == CyclesRefusal.UNSEEN
                ? "why.forbidden"
                : question.visitRules().isBarred(from, to) || isByHand()
                        ? "why.visited"
                        : tree.parent(from) == to ? "cycles.visit.why-parent" : "cycles.visit.why-finished";
        return Message.of("tell.refuse", name(from), name(to), Message.of(key, name(to)));
    }

    @Override
    public Message found(Path path) {
        DepthFirstTree tree = treeAt(path);
        Message found = withTheRest(Message.of("cycles.visit.found", names(question, tree.orderAsPath())), tree);
        return tree.order().equals(question.visit().order())
                ? found
                : found.then(Message.of("cycles.visit.other-orders"));
    }

    @Override
    public Optional<Message> left(Step step) {
        DepthFirstTree tree = question.visit();
        int vertex = step.call().move();
        if (tree.finished(vertex) == tree.clock()) {
            return Optional.of(withTheRest(
                    Message.of(
                            "cycles.visit.done",
                            name(vertex),
                            tree.clock(),
                            tree.order().size()),
                    tree));
        }
        Message left = Message.of("cycles.visit.left", name(vertex), tree.finished(vertex));
        return Optional.of(
                question.manner().has(Manner.Flag.COMPARED) ? left.then(Message.of("cycles.visit.keeps-mark")) : left);
    }

    private Message withTheRest(Message first, DepthFirstTree tree) {
        return tree.rest().length == 0
                ? first
                : first.then(Message.of("cycles.visit.unreachable", names(question, Path.of(tree.rest()))));
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        if (path.isEmpty() && !isByHand()) {
            return ready();
        }
        int from = isByHand() ? treeAt(path).active() : path.last();
        if (from == DepthFirstTree.NONE) {
            return found(path);
        }
        Message apart = CyclesNarrator.noEdge(question, from, move);
        return isByHand() ? Message.of("cycles.visit.deepest", name(from)).then(apart) : apart;
    }

    @Override
    public Message rules() {
        Message rules = Message.of("cycles.visit.rules").then(CyclesNarrator.orderOfMoves(question));
        return question.manner().has(Manner.Flag.FOREST) ? rules.then(Message.of("cycles.visit.rules-forest")) : rules;
    }

    @Override
    public Message noun() {
        return Message.of("cycles.visit.noun");
    }

    @Override
    public Optional<Message> headline() {
        return Optional.of(Message.verbatim(names(question, question.visit().orderAsPath())));
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        DepthFirstTree tree = question.visit();
        long trees = tree.order().stream()
                .filter(vertex -> tree.parent(vertex) == DepthFirstTree.NONE)
                .count();
        return Message.of(
                trees > 1
                        ? "cycles.visit.count-forest"
                        : tree.rest().length == 0 ? "cycles.visit.count" : "cycles.visit.count-some",
                name(question.start()),
                question.graph().size(),
                tree.order().size(),
                trees);
    }

    @Override
    public Message usage(BigInteger total) {
        return Message.of("cycles.visit.at-rest");
    }

    /** The first of some vertices, by name. */
    static String names(CyclesQuestion question, Path vertices) {
        return question.notation().path(vertices.first(MOST_NAMED)) + (vertices.length() > MOST_NAMED ? " …" : "");
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }
}
