package dfslab.problems.maze;

import dfslab.engine.graph.Goal;
import dfslab.engine.question.Appearance;
import dfslab.engine.question.Board;
import dfslab.engine.question.Counter;
import dfslab.engine.question.HasCounter;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.HasOwnBoards;
import dfslab.engine.question.HasTables;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Narrator;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which routes through a maze reach the goal? A move is a direction.
 *
 * @param isByHand whether the user makes the moves of a flood fill, and may take them in any order
 */
record MazeQuestion(Maze maze, Goal.Kind goal, boolean isByHand, Tactics tactics)
        implements HasOwnBoards, HasCounter, HasListing, HasTables {
    static final MazeQuestion DEFAULT = new MazeQuestion(
            new Maze(6, "S...#." + ".##..." + "....#." + ".#.##." + ".#...T"),
            Goal.Kind.SIMPLE_PATH,
            false,
            Tactics.NONE);

    private static final int MOST_CELLS_INSTANTLY = 64;
    private static final int CELLS_TO_ORDER = 16;

    /** Each loop of a maze may double its routes. */
    private static final int MOST_LOOPS_INSTANTLY = 9;

    private static final int MOST_LOOPS_WITH_MISTAKES = 12;

    MazeQuestion {
        if (goal == Goal.Kind.SIMPLE_PATH && maze.end() == Maze.NONE) {
            throw new BadInput("maze.no-end");
        }
        if (goal == Goal.Kind.VISIT && !tactics.prefix().isEmpty()) {
            throw new BadInput("maze.flood-prefix");
        }
        tactics = goal == Goal.Kind.VISIT ? Tactics.NONE : tactics;
    }

    MazeQuestion on(Maze other) {
        MazeQuestion fresh = new MazeQuestion(other, goal, false, Tactics.NONE);
        return fresh.with(tactics.carriedTo(fresh));
    }

    MazeQuestion with(Goal.Kind other) {
        MazeQuestion fresh = new MazeQuestion(maze, other, false, Tactics.NONE);
        return fresh.with(tactics.carriedTo(fresh));
    }

    @Override
    public String problemId() {
        return "maze";
    }

    @Override
    public MazeQuestion with(Tactics other) {
        return new MazeQuestion(maze, goal, isByHand, other);
    }

    @Override
    public Question byHand() {
        return new MazeQuestion(maze, goal, !backtracks(), tactics.onlyPrefix());
    }

    @Override
    public boolean backtracks() {
        return goal != Goal.Kind.VISIT;
    }

    @Override
    public Message prompt() {
        return Message.of("maze.prompt." + Words.of(goal));
    }

    @Override
    public SearchRoot root() {
        return backtracks() ? new MazeRules(this).root() : new Flood(maze).root(isByHand);
    }

    @Override
    public MazeNotation notation() {
        return new MazeNotation(this);
    }

    @Override
    public Narrator narrator() {
        return new MazeNarrator(this);
    }

    @Override
    public boolean isSmall() {
        return maze.openCells().count() <= MOST_CELLS_INSTANTLY
                && (!backtracks() || maze.loops() <= MOST_LOOPS_INSTANTLY);
    }

    @Override
    public List<Refusal> pruningRules() {
        return List.of(MazeRules.Reason.CUT_OFF);
    }

    @Override
    public List<Mistake> mistakes() {
        return backtracks() && maze.loops() <= MOST_LOOPS_WITH_MISTAKES
                ? List.of(Mistake.Common.NO_UNMARK, MazeRules.Bug.NO_START_MARK)
                : List.of();
    }

    @Override
    public Board draw(Appearance appearance) {
        return new MazeBoard(this);
    }

    @Override
    public Counter counter() {
        return backtracks() ? new MazeCounter(this) : progress -> BigInteger.ONE;
    }

    @Override
    public Set<String> listingFeatures() {
        return maze.end() == Maze.NONE ? Set.of(Words.of(goal), "no-end") : Set.of(Words.of(goal));
    }

    @Override
    public Optional<Setup> ownBoard(Appearance appearance) {
        boolean isBuiltIn = maze.equals(DEFAULT.maze) || maze.isOpenBoard();
        return isBuiltIn
                ? Optional.empty()
                : Optional.of(Setup.of((maze.end() == Maze.NONE ? DEFAULT.with(Goal.Kind.VISIT) : DEFAULT).on(maze)));
    }

    @Override
    public Setup adopting(Setup kept) {
        return kept;
    }

    @Override
    public List<HasTables> variants() {
        return backtracks()
                ? List.of()
                : maze.openCells()
                        .filter(cell -> cell != maze.end())
                        .limit(MOST_CELLS_INSTANTLY)
                        .<HasTables>mapToObj(cell -> on(maze.with(cell, Maze.START)))
                        .toList();
    }

    @Override
    public Message setting() {
        return Message.of("maze.start", maze.nameOf(maze.start()));
    }

    @Override
    public List<HasTables.Table> tables() {
        List<Integer> order = new Flood(maze).tree().order();
        List<List<Message>> columns = IntStream.range(0, Math.min(CELLS_TO_ORDER, order.size()))
                .mapToObj(at -> List.of(
                        Message.verbatim(Integer.toString(at + 1)), Message.verbatim(maze.nameOf(order.get(at)))))
                .toList();
        return List.of(new HasTables.Table(
                "order",
                Message.of("maze.sheet-order"),
                List.of(Message.verbatim(""), Message.of("maze.cell")),
                columns));
    }
}
