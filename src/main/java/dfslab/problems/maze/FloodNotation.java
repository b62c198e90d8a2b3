package dfslab.problems.maze;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dfslab.engine.question.Notation;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Results;
import dfslab.engine.text.Words;
import dfslab.engine.traversal.Visit;
import dfslab.problems.board.CellNames;
import java.util.Locale;

/**
 * The path of a fill is its directions, after the cell at which its region starts if there are several. Its solution is written as
 * the cells, in the order in which the fill reaches them.
 */
record FloodNotation(FloodFill fill) implements Notation {
    /** Single letters need nothing between them, and are written as a route is. */
    private boolean hasOnlyLetters() {
        return fill.compass() == Compass.FOUR && !fill.isForest();
    }

    private String joined(Path path, String separator) {
        return hasOnlyLetters() || path.isEmpty()
                ? new MazeNotation(fill.maze()).path(path)
                : path.stream().mapToObj(this::move).collect(joining(separator));
    }

    @Override
    public String move(int move) {
        return move < fill.compass().size()
                ? fill.compass().names().get(move)
                : fill.maze().nameOf(move - fill.compass().size());
    }

    @Override
    public String path(Path path) {
        return joined(path, " ");
    }

    @Override
    public String argument(Path path) {
        return joined(path, ",");
    }

    @Override
    public Path parse(String text) {
        return hasOnlyLetters() || text.strip().equals("-")
                ? new MazeNotation(fill.maze()).parse(text)
                : Path.of(Words.items(text).stream().map(this::moveOf).toList());
    }

    private int moveOf(String word) {
        int direction = fill.compass().names().indexOf(word.toUpperCase(Locale.ROOT));
        return direction >= 0
                ? direction
                : fill.compass().size()
                        + new CellNames(fill.maze().size()).parse(word).last();
    }

    @Override
    public String solution(Path path) {
        return fill.vertexNames().path(fill.visitAt(path).order());
    }

    @Override
    public int lengthOf(Path solution) {
        return fill.visitAt(solution).order().length();
    }

    @Override
    public Path parseSolution(String text) {
        if (!text.matches("(?s).*\\d.*")) {
            return parse(text);
        }
        Path solution = requireNonNull(new Results(fill, Progress.NONE).next());
        return fill.vertexNames().parse(text).equals(fill.visitAt(solution).order()) ? solution : Path.EMPTY;
    }

    @Override
    public String node(Call call) {
        return call.isEntered() ? fill.vertexNames().move(Visit.of(call).vertex()) : "";
    }

    @Override
    public String frame(Call call) {
        return call.isEntered() ? "fill(" + node(call) + ")" : "search()";
    }
}
