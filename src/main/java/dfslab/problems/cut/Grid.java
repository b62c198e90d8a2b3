package dfslab.problems.cut;

import static java.util.stream.Collectors.joining;

import dfslab.engine.graph.Edge;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Size;
import dfslab.engine.text.Words;
import dfslab.problems.board.CellNames;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The grid points of a board, numbered row by row, and the moves between them. */
public record Grid(Size size) implements Notation {

    public static final int MAX_SIDE = 14;
    static final int UP = 0;
    static final int RIGHT = 1;
    static final int DOWN = 2;
    static final int LEFT = 3;
    /** Where a walk stands before its first move, if the centre is no grid point. */
    static final int BETWEEN_POINTS = -1;

    private static final String LETTERS = "URDL";

    public Grid {
        if (Math.min(size.rows(), size.columns()) < 2 || Math.max(size.rows(), size.columns()) > MAX_SIDE) {
            throw new BadInput("cut.size", size.toString(), MAX_SIDE);
        }
        if (size.cells() % 2 == 1) {
            throw new BadInput("cut.odd", size.toString(), size.cells());
        }
    }

    int points() {
        return (size.rows() + 1) * (size.columns() + 1);
    }

    int row(int point) {
        return point / (size.columns() + 1);
    }

    int column(int point) {
        return point % (size.columns() + 1);
    }

    int twin(int point) {
        return points() - 1 - point;
    }

    boolean onRim(int point) {
        return point != BETWEEN_POINTS
                && (row(point) == 0
                        || row(point) == size.rows()
                        || column(point) == 0
                        || column(point) == size.columns());
    }

    int centre() {
        return points() % 2 == 1 ? points() / 2 : BETWEEN_POINTS;
    }

    /** With an odd side the centre is the middle of a cell's edge, and a walk can only begin along that edge. */
    List<Integer> firstMoves() {
        return size.rows() % 2 == 1
                ? List.of(UP, DOWN)
                : size.columns() % 2 == 1 ? List.of(RIGHT, LEFT) : List.of(UP, RIGHT, DOWN, LEFT);
    }

    int neighbour(int point, int move) {
        int offset = switch (move) {
            case UP -> -size.columns() - 1;
            case RIGHT -> 1;
            case DOWN -> size.columns() + 1;
            default -> -1;
        };
        // The two points beside such a centre are twins, one step apart.
        return point == BETWEEN_POINTS ? (points() - 1 + offset) / 2 : point + offset;
    }

    /** An edge and its twin are one mark, which the earlier of them holds. */
    Edge markOf(Edge edge) {
        Edge turned = Edge.of(twin(edge.low()), twin(edge.high()));
        return edge.compareTo(turned) <= 0 ? edge : turned;
    }

    /** The mark of the edge that a move runs along. */
    Edge markOf(int point, int move) {
        int next = neighbour(point, move);
        return markOf(Edge.of(point == BETWEEN_POINTS ? twin(next) : point, next));
    }

    /** Whether a cut can run along an edge: it is a side of a cell, and no part of the rim. */
    boolean isInner(Edge edge) {
        int apart = Math.abs(row(edge.low()) - row(edge.high())) + Math.abs(column(edge.low()) - column(edge.high()));
        return apart == 1 && !(onRim(edge.low()) && onRim(edge.high()));
    }

    /** In rising order. */
    List<Edge> innerEdges() {
        return IntStream.range(0, points())
                .boxed()
                .flatMap(point ->
                        Stream.of(new Edge(point, neighbour(point, RIGHT)), new Edge(point, neighbour(point, DOWN))))
                .filter(edge -> edge.high() < points() && isInner(edge))
                .toList();
    }

    int endOf(Path walk) {
        return walk.stream().reduce(centre(), this::neighbour);
    }

    @Override
    public String move(int move) {
        return LETTERS.substring(move, move + 1);
    }

    @Override
    public String path(Path path) {
        return path.isEmpty() ? "-" : path.stream().mapToObj(this::move).collect(joining());
    }

    @Override
    public String argument(Path path) {
        return path(path);
    }

    /** A call shows x, y and the depth, as the listings do. A centre that is no grid point lies at a half. */
    @Override
    public String frame(Call call) {
        int point = endOf(call.path());
        return "extend("
                + (point == BETWEEN_POINTS
                        ? half(size.columns()) + ", " + half(size.rows())
                        : column(point) + ", " + row(point))
                + ", " + call.depth() + ")";
    }

    private static String half(int side) {
        return side / 2 + (side % 2 == 0 ? "" : ".5");
    }

    @Override
    public Path parse(String text) {
        String letters = String.join("", Words.items(text)).toUpperCase(Locale.ROOT);
        if (letters.equals("-")) {
            return Path.EMPTY;
        }
        if (letters.chars().anyMatch(letter -> LETTERS.indexOf(letter) < 0)) {
            throw new BadInput("cut.letters", InputText.excerpt(text));
        }
        return Path.of(letters.chars().map(LETTERS::indexOf).toArray());
    }

    CellNames pointNames() {
        return new CellNames(new Size(size.rows() + 1, size.columns() + 1));
    }
}
