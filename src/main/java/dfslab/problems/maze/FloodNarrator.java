package dfslab.problems.maze;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Snapshot;
import dfslab.engine.traversal.TraversalRefusal;
import dfslab.engine.traversal.Visit;
import java.math.BigInteger;
import java.util.Optional;

/** The sentences of a correct flood fill, whether the search makes its moves or the user does. */
record FloodNarrator(FloodFill fill) implements Narrator {
    private String nameOf(Call call) {
        return fill.notation().node(call);
    }

    @Override
    public Message ready() {
        return Message.of(fill.compass() == Compass.FOUR ? "maze.ready" : "maze.ready-eight");
    }

    @Override
    public Message entered(Call call) {
        Call caller = call.caller();
        Message entered = caller == null
                ? Message.of("maze.start", nameOf(call))
                : Visit.of(caller).active() == DepthFirstTree.NONE
                        ? Message.of(
                                "maze.new-region",
                                nameOf(call),
                                Snapshot.of(Step.of(Step.Kind.ENTER, call), 1)
                                        .orElseThrow()
                                        .trees()
                                        .size())
                        : Message.of("maze.enter", fill.compass().wordFor(call.move()), nameOf(call));
        return Visit.of(call).active() == DepthFirstTree.NONE && !call.state().isSolution()
                ? entered.then(Message.of("maze.pick-region"))
                : entered;
    }

    @Override
    public Message refused(Step step) {
        int from = Visit.of(step.call()).active();
        int move = step.path().last();
        int cell = fill.moves().cellAfter(from, move);
        if (from == DepthFirstTree.NONE) {
            return Message.of("maze.no-region", fill.maze().nameOf(cell));
        }
        return Message.of(
                "maze.refuse",
                fill.compass().wordFor(move),
                step.reason() == TraversalRefusal.WALL
                        ? MazeNarrator.whyClosed(fill.maze(), cell)
                        : Message.of("why.visited", fill.maze().nameOf(cell)));
    }

    @Override
    public Optional<Message> left(Step step) {
        return Optional.of(Message.of("maze.leave-marked", nameOf(step.call())));
    }

    @Override
    public Message found(Path path) {
        return fill.result().sentence();
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return Message.of(fill.visitAt(path).isSolution() ? "maze.over" : "maze.no-such-move");
    }

    @Override
    public Message beforeFirstMove() {
        return Message.of("maze.by-hand");
    }

    @Override
    public Message rules() {
        Message rules = Message.of("maze.rules.visit")
                .then(Message.of(fill.compass() == Compass.FOUR ? "maze.rules" : "maze.rules-eight"));
        return fill.isForest() ? rules.then(Message.of("maze.rules.regions")) : rules;
    }

    @Override
    public Message usage(BigInteger total) {
        return ready();
    }
}
