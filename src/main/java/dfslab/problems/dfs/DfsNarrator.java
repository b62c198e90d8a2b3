package dfslab.problems.dfs;

import static dfslab.engine.graph.DepthFirstTree.NONE;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.engine.traversal.Snapshot;
import dfslab.engine.traversal.TraversalRefusal;
import dfslab.engine.traversal.Visit;
import dfslab.problems.graph.GraphSentences;
import java.math.BigInteger;
import java.util.Optional;

/** The sentences of a correct depth-first search, whether the search makes its moves or the user does. */
record DfsNarrator(DfsQuestion question) implements Narrator {
    private static DepthFirstTree treeOf(Call call) {
        return Snapshot.of(Step.of(Step.Kind.READY, call), 1).orElseThrow().tree();
    }

    @Override
    public Message ready() {
        return Message.of("graph.ready", name(question.start()));
    }

    @Override
    public Message beforeFirstMove() {
        return Message.of("dfs.by-hand");
    }

    @Override
    public Message entered(Call call) {
        DepthFirstTree tree = treeOf(call);
        int vertex = call.move();
        Message entered = tree.parent(vertex) != NONE
                ? Message.of("dfs.enter", name(tree.parent(vertex)), name(vertex), tree.discovered(vertex))
                : Message.of(
                        vertex == question.start() ? "dfs.start" : "dfs.new-tree",
                        name(vertex),
                        tree.discovered(vertex));
        if (!question.isByHand() || tree.active() == vertex || tree.isComplete()) {
            return entered;
        }
        return entered.then(
                tree.active() == NONE
                        ? Message.of("dfs.pick-root")
                        : Message.of("dfs.backs-up", name(vertex), name(tree.active())));
    }

    @Override
    public Message refused(Step step) {
        DepthFirstTree tree = treeOf(step.call());
        int from = Visit.of(step.call()).active();
        int to = step.path().last();
        if (from == NONE) {
            return Message.of("traversal.no-root", name(to));
        }
        Optional<DepthFirstTree.EdgeClass> edgeClass = tree.meetings().stream()
                .filter(edge ->
                        edge.from() == from && edge.to() == to && edge.edgeClass() != DepthFirstTree.EdgeClass.TREE)
                .map(DepthFirstTree.Meeting::edgeClass)
                .findFirst();
        if (edgeClass.isPresent()) {
            return Message.of(from == to ? "dfs.loop" : "dfs.is-" + Words.of(edgeClass.get()), name(from), name(to));
        }
        String key = step.reason() == TraversalRefusal.UNSEEN
                ? "why.forbidden"
                : question.rules().isBarred(from, to) || question.isByHand()
                        ? "why.visited"
                        : tree.parent(from) == to ? "dfs.why-parent" : "dfs.why-finished";
        return Message.of("tell.refuse", name(from), name(to), Message.of(key, name(to)));
    }

    /** The user's search is over at its last discovery. The program's still has to finish the open calls. */
    @Override
    public Message found(Path path) {
        if (!question.isByHand()) {
            return Message.of("dfs.found");
        }
        DepthFirstTree tree = treeOf(question.root().followAsFarAsAllowed(path));
        Message result = question.resultOf(tree).sentence();
        return tree.order().equals(question.tree().order()) || question.topic() == Topic.COMPONENTS
                ? result
                : result.then(Message.of("dfs.other-orders"));
    }

    @Override
    public Optional<Message> left(Step step) {
        int vertex = step.call().move();
        Message left = Message.of("dfs.left", name(vertex), treeOf(step.call()).finished(vertex));
        left = question.topic() == Topic.TOPOLOGICAL ? left.then(Message.of("dfs.to-the-front")) : left;
        return Optional.of(question.choices().compared() ? left.then(Message.of("dfs.keeps-mark")) : left);
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        int from = question.visitAt(path).active();
        if (from == NONE) {
            return question.isByHand() ? found(path) : ready();
        }
        Message apart = GraphSentences.noEdge(question, from, move);
        return question.isByHand() ? Message.of("dfs.deepest", name(from)).then(apart) : apart;
    }

    @Override
    public Message rules() {
        Message rules = Message.of("dfs.rules").then(GraphSentences.orderOfMoves(question));
        return question.topic().isForest() ? rules.then(Message.of("dfs.rules-forest")) : rules;
    }

    @Override
    public Message usage(BigInteger total) {
        return Message.of("dfs.at-rest");
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }
}
