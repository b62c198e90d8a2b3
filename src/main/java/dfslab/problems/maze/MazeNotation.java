package dfslab.problems.maze;

import dfslab.engine.question.Notation;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.problems.board.CellNames;
import java.util.Locale;
import java.util.stream.Collectors;

/** A path is written as its moves: {@code RRDD}. A flood fill's solution is the cells in the order in which it reaches them. */
record MazeNotation(MazeQuestion question) implements Notation {
    private static final String NO_MOVES = "-";

    @Override
    public String move(int move) {
        return Maze.MOVES.substring(move, move + 1);
    }

    @Override
    public String path(Path path) {
        return path.isEmpty() ? NO_MOVES : path.stream().mapToObj(this::move).collect(Collectors.joining());
    }

    @Override
    public String argument(Path path) {
        return path(path);
    }

    @Override
    public Path parse(String text) {
        String letters = InputText.plain(text).replaceAll("[\\s,-]", "").toUpperCase(Locale.ROOT);
        if (!letters.matches("[" + Maze.MOVES + "]*")) {
            throw new BadInput("maze.bad-path", InputText.excerpt(text));
        }
        return Path.of(letters.chars().map(Maze.MOVES::indexOf).toArray());
    }

    @Override
    public String solution(Path path) {
        return question.backtracks()
                ? path(path)
                : new CellNames(question.maze().size())
                        .path(Flood.treeOf(question, path).orderAsPath());
    }

    @Override
    public Path parseSolution(String text) {
        if (question.backtracks() || !text.matches("(?s).*\\d.*")) {
            return parse(text);
        }
        Flood flood = new Flood(question.maze());
        return new CellNames(question.maze().size())
                        .parse(text)
                        .equals(flood.tree().orderAsPath())
                ? flood.solution()
                : Path.EMPTY;
    }

    @Override
    public String frame(Call call) {
        return "extend(" + question.maze().nameOf(cellOf(call.path())) + ")";
    }

    /** The cell at which a path ends. */
    int cellOf(Path path) {
        return (question.isByHand()
                        ? Flood.treeOf(question, path).orderAsPath()
                        : question.maze().cellsOf(path))
                .last();
    }
    /** The cell that the next move starts from. A fill by hand backs up to it by itself. */
    int activeCellOf(Path path) {
        return question.isByHand() ? Flood.treeOf(question, path).active() : cellOf(path);
    }

    @Override
    public int lengthOf(Path solution) {
        return question.backtracks()
                ? solution.length()
                : Flood.treeOf(question, solution).order().size();
    }
}
