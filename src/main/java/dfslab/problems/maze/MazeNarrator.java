package dfslab.problems.maze;

import dfslab.engine.graph.Goal;
import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.Optional;

/** The sentences of a search through a maze. */
record MazeNarrator(MazeRoutes question) implements Narrator {
    private String cellOf(Path path) {
        return question.maze().nameOf(question.maze().cellsOf(path).last());
    }

    @Override
    public Message ready() {
        return Message.of("maze.ready");
    }

    @Override
    public Message entered(Call call) {
        return call.depth() == 0
                ? Message.of("maze.start", cellOf(Path.EMPTY))
                : Message.of("maze.enter", Compass.FOUR.wordFor(call.move()), cellOf(call.path()));
    }

    @Override
    public Message refused(Step step) {
        Maze maze = question.maze();
        int move = step.path().last();
        int next = maze.neighbour(maze.cellsOf(step.call().path()).last(), move);
        Message why = switch ((MazeRules.Reason) step.reason()) {
            case WALL -> whyClosed(maze, next);
            case VISITED ->
                Message.of(
                        maze.cellsOf(step.call().path()).contains(next) ? "why.visited" : "why.still-marked",
                        maze.nameOf(next));
            case PREFIX -> Message.of("why.prefix");
            case CUT_OFF ->
                Message.of(
                        question.goal() == Goal.Kind.PATH ? "maze.why-cells-cut-off" : "maze.why-cut-off",
                        maze.nameOf(next));
        };
        return Message.of("maze.refuse", Compass.FOUR.wordFor(move), why);
    }

    @Override
    public Optional<Message> left(Step step) {
        if (step.call().depth() == 0 || question.tactics().isFaulty()) {
            return Optional.empty();
        }
        return Optional.of(Message.of(
                step.isDeadEnd()
                        ? "maze.dead-end"
                        : step.call().state().candidateCount() == 0 ? "maze.leave-end" : "maze.leave",
                cellOf(step.path())));
    }

    @Override
    public Message found(Path path) {
        return Message.of(question.goal() == Goal.Kind.PATH ? "maze.found-all" : "maze.found", path.length());
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return Message.of("maze.over");
    }

    @Override
    public Message beforeFirstMove() {
        return Message.of("maze.by-hand");
    }

    @Override
    public Message rules() {
        return Message.of("maze.rules." + Words.of(question.goal())).then(Message.of("maze.rules"));
    }

    @Override
    public Message noun() {
        return Message.of("maze.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        Message things = Message.of(
                "maze.count." + Words.of(question.goal()),
                whole,
                question.maze().openCells().count());
        return question.tactics().prefix().isEmpty() ? things : Message.of("maze.count-of", whole, things);
    }

    /** Why a cell that is not open cannot be entered. */
    static Message whyClosed(Maze maze, int cell) {
        return cell == Maze.NONE ? Message.of("maze.why-outside") : Message.of("maze.why-wall", maze.nameOf(cell));
    }
}
