package dfslab.problems.maze;

import dfslab.engine.question.Notation;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import java.util.Locale;
import java.util.stream.Collectors;

/** A route is written as its moves: {@code RRDD}. */
record MazeNotation(Maze maze) implements Notation {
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
    public String frame(Call call) {
        return "extend(" + maze.nameOf(maze.cellsOf(call.path()).last()) + ")";
    }
}
