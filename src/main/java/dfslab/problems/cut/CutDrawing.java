package dfslab.problems.cut;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.Marks;
import dfslab.engine.marks.Usage;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.HasImages;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.problems.board.CellNames;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.EdgeBoard;
import dfslab.problems.board.EdgeInk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The board, the walk in the path's colour, and its twin dotted. */
public final class CutDrawing implements EdgeBoard, HasImages {
    private static final Point MIDDLE = new Point(SIDE / 2, SIDE / 2);
    private static final double MARGIN = 26;

    private final Grid board;
    private final int rows;
    private final int columns;
    private final double cell;
    private final double stroke;
    private final Marks marks;
    private final boolean mirrors;
    private final Diagram diagram;
    private final List<Shape> markShapes;
    private final List<Shape> backdrop;

    CutDrawing(Grid board, Marks marks, boolean mirrors) {
        this.mirrors = mirrors;
        this.marks = marks;
        this.board = board;
        rows = board.size().rows();
        columns = board.size().columns();
        cell = (SIDE - 2 * MARGIN) / Math.max(rows, columns);
        stroke = Math.min(7, cell / 7);
        Sketch sketch = new Sketch();
        sketch.block(area(), 0, Role.SURFACE);
        grid(sketch, Role.BORDER);
        sketch.outline(area(), Role.OUTLINE, 2);
        Map<Edge, Polyline> lines = new TreeMap<>();
        board.innerEdges().forEach(edge -> lines.put(edge, Polyline.straight(at(edge.low()), at(edge.high()))));
        diagram = new Diagram(
                IntStream.range(0, board.points())
                        .mapToObj(board.pointNames()::move)
                        .toList(),
                IntStream.range(0, board.points()).mapToObj(this::at).toList(),
                cell / 10,
                lines,
                sketch.shapes());
        markShapes = drawMarks();
        backdrop = Stream.of(diagram.ground(), coordinates(), markShapes)
                .flatMap(List::stream)
                .toList();
    }

    /** The letters and numbers that name the points. */
    private List<Shape> coordinates() {
        Sketch sketch = new Sketch();
        FontSpec font = FontSpec.plain(Math.min(13, 0.6 * cell));
        IntStream.rangeClosed(0, columns)
                .forEach(column -> sketch.centre(
                        CellNames.letterOf(column), corner(0, column).plus(0, -17), font, Role.MUTED));
        IntStream.rangeClosed(0, rows)
                .forEach(row ->
                        sketch.centre(Integer.toString(row + 1), corner(row, 0).plus(-17, 0), font, Role.MUTED));
        return sketch.shapes();
    }

    /** A mark is drawn on its edge and on the twin of that edge. */
    private List<Shape> drawMarks() {
        Sketch sketch = new Sketch();
        EdgeInk ink = new EdgeInk(0.8 * stroke);
        diagram.lines().forEach((edge, line) -> {
            if (marks.seen().contains(board.markOf(edge))) {
                ink.seen(sketch, line);
            }
            if (marks.unseen().contains(board.markOf(edge))) {
                ink.barred(sketch, line, 0.5);
            }
        });
        return sketch.shapes();
    }

    @Override
    public Diagram diagram() {
        return diagram;
    }

    @Override
    public Picture usage(Usage usage, Moment ready) {
        Sketch sketch = new Sketch();
        sketch.inset(diagram.ground(), Point.ORIGIN, 1);
        sketch.add(coordinates());
        new EdgeInk(0.8 * stroke)
                .usage(sketch, diagram, usage, edge -> marks.seen().contains(board.markOf(edge)));
        sketch.inset(markShapes, Point.ORIGIN, 1);
        return new Picture(SIDE, SIDE, sketch.shapes(), board(ready).shapes());
    }

    @Override
    public Picture board(Moment moment) {
        Sketch sketch = new Sketch();
        Path settled = moment.settled();
        List<Point> points = pointsOf(moment.path());
        boolean found = moment.kind() == Step.Kind.FOUND;
        if (found) {
            pieces(sketch, settled);
            grid(sketch, Role.BACKGROUND);
            sketch.inset(markShapes, Point.ORIGIN, 1);
        }
        BitSet stale = (BitSet) moment.visited().clone();
        IntStream.rangeClosed(0, moment.held().length())
                .map(length -> board.endOf(moment.path().first(length)))
                .filter(point -> point >= 0)
                .forEach(stale::clear);
        stale.stream()
                .forEach(point ->
                        List.of(at(point), twin(at(point))).forEach(spot -> sketch.disc(spot, stroke, Role.MUTED)));
        List<Point> walk = new ArrayList<>(points.subList(0, settled.length() + 1));
        Polyline last = settled.length() < moment.path().length()
                ? Polyline.straight(points.get(settled.length()), points.get(settled.length() + 1))
                : null;
        if (last != null && moment.kind() == Step.Kind.LEAVE) {
            sketch.line(last, Role.MUTED, stroke / 2, Shape.Dash.DOTTED);
        }
        if (last != null && moment.kind() != Step.Kind.REFUSE) {
            walk.add(last.at(moment.extent()));
        }
        for (int at = 1; at < walk.size(); at++) {
            sketch.line(
                    Polyline.straight(twin(walk.get(at - 1)), twin(walk.get(at))),
                    Role.TWIN,
                    stroke,
                    Shape.Dash.DOTTED);
        }
        sketch.line(new Polyline(walk), Role.PATH, stroke);
        for (int at = 1; at <= settled.length(); at++) {
            sketch.arrow(Polyline.straight(walk.get(at - 1), walk.get(at)), 0.55, 1.6 * stroke, Role.PATH);
        }
        Point head = walk.get(walk.size() - 1);
        sketch.ring(twin(head), 1.1 * stroke, Role.TWIN, stroke / 2);
        sketch.disc(head, 1.6 * stroke, moment.role());
        sketch.disc(MIDDLE, 1.4 * stroke, Role.BACKGROUND);
        sketch.ring(MIDDLE, 1.4 * stroke, Role.TEXT, stroke / 2.4);
        if (last != null && moment.kind() == Step.Kind.REFUSE) {
            refusal(sketch, last, moment);
        }
        return new Picture(SIDE, SIDE, backdrop, sketch.shapes());
    }

    /** A refused move back along the walk is shown beside its point: a cross on the walk would seem to delete that edge. */
    private void refusal(Sketch sketch, Polyline move, Moment moment) {
        Path path = moment.path();
        boolean turnsBack = path.length() > 1 && path.last() == (path.get(path.length() - 2) + 2) % 4;
        Point cross = turnsBack ? move.at(1).plus(3 * stroke, -3 * stroke) : move.at(0.55);
        if (turnsBack) {
            sketch.ring(move.at(1), 2.2 * stroke, Role.REFUSED, stroke / 3);
        } else {
            sketch.line(move.upTo(moment.progress()), Role.REFUSED, stroke / 2, Shape.Dash.DASHED);
        }
        if (moment.progress() >= 0.5) {
            sketch.refusal(cross, stroke);
        }
    }

    /** One piece lifted off the board and turned onto the other; at fraction 1 it covers it exactly. */
    @Override
    public Picture turning(Path walk, double fraction) {
        double angle = Math.PI * fraction * fraction * (3 - 2 * fraction);
        // It shrinks just enough for its corners to stay inside the picture.
        double scale = 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
        UnaryOperator<Point> lift = point -> MIDDLE.toward(point, scale).turned(MIDDLE, angle);
        List<Point> piece = pieceOf(walk);
        List<Point> lifted = piece.stream().map(lift).toList();
        Sketch sketch = new Sketch();
        sketch.polygon(Role.OTHER_PIECE, piece.stream().map(CutDrawing::twin).toList());
        sketch.line(cutOf(walk), Role.PATH, stroke / 2);
        sketch.polygon(Role.PIECE, lifted);
        sketch.line(
                new Polyline(
                        Stream.concat(lifted.stream(), Stream.of(lifted.get(0))).toList()),
                Role.TWIN,
                stroke / 2);
        sketch.disc(MIDDLE, stroke, Role.TEXT);
        return new Picture(SIDE, SIDE, backdrop, sketch.shapes());
    }

    /** A walk's turns by a quarter, or on a rectangle by a half; or, where mirror images count as the same, its mirror image. */
    @Override
    public Picture images(Path walk, double fraction) {
        int count = !mirrors && board.size().isSquare() ? 4 : 2;
        double eased = fraction * fraction * (3 - 2 * fraction);
        Sketch sketch = new Sketch();
        for (int image = 0; image < count; image++) {
            int quarters = image * 4 / count;
            boolean flips = mirrors && image == 1;
            double angle = mirrors ? 0 : Math.PI / 2 * quarters * eased;
            double scale = 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
            UnaryOperator<Point> move = point -> flips
                    ? new Point(MIDDLE.x() + (point.x() - MIDDLE.x()) * (1 - 2 * eased), point.y())
                    : MIDDLE.toward(point, scale).turned(MIDDLE, angle);
            Path becomes = Path.of(walk.stream()
                    .map(step -> mirrors ? flips ? (4 - step) % 4 : step : (step + quarters) % 4)
                    .toArray());
            Sketch one = imageOf(walk, move);
            String name = FontSpec.mono(30).clip(board.path(becomes), SIDE - 20);
            one.centre(
                    fraction < 1 && image > 0 ? "" : name,
                    new Point(SIDE / 2, SIDE + 18),
                    FontSpec.mono(38).fitting(name, SIDE - 20),
                    Role.PATH);
            sketch.inset(one.shapes(), new Point(image * (SIDE + 10), 0), 1);
        }
        return sketch.picture(count * (SIDE + 10) - 10, SIDE + 46);
    }

    /** The cut with its walked half in bold, and all of it moved. */
    private Sketch imageOf(Path walk, UnaryOperator<Point> move) {
        Sketch sketch = new Sketch();
        sketch.add(diagram.ground());
        if (board.onRim(board.endOf(walk))) {
            sketch.polygon(
                    Role.OTHER_PIECE,
                    pieceOf(walk).stream().map(CutDrawing::twin).map(move).toList());
            sketch.polygon(Role.PIECE, pieceOf(walk).stream().map(move).toList());
            grid(sketch, Role.BACKGROUND);
        }
        List<Point> points = pointsOf(walk).stream().map(move).toList();
        sketch.line(new Polyline(points.stream().map(CutDrawing::twin).toList()), Role.TWIN, stroke, Shape.Dash.DOTTED);
        sketch.line(new Polyline(points), Role.PATH, 2 * stroke);
        IntStream.range(1, points.size())
                .forEach(at -> sketch.arrow(
                        Polyline.straight(points.get(at - 1), points.get(at)), 0.55, 3 * stroke, Role.PATH));
        sketch.disc(MIDDLE, 2 * stroke, Role.TEXT);
        return sketch;
    }

    @Override
    public Picture thumbnail(Path path) {
        Sketch sketch = new Sketch();
        if (board.onRim(board.endOf(path))) {
            pieces(sketch, path);
        } else {
            sketch.block(area(), 0, Role.GUIDE);
        }
        sketch.line(cutOf(path), Role.TEXT, Math.min(12, cell / 4));
        return sketch.picture(SIDE, SIDE);
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        int end = board.endOf(path);
        List<Integer> moves = board.onRim(end)
                ? List.of()
                : path.isEmpty() ? board.firstMoves() : List.of(Grid.UP, Grid.RIGHT, Grid.DOWN, Grid.LEFT);
        return moves.stream().collect(Collectors.toMap(move -> move, move -> at(board.neighbour(end, move))));
    }

    @Override
    public OptionalInt moveToward(Point direction) {
        return OptionalInt.of(
                direction.y() < 0
                        ? Grid.UP
                        : direction.y() > 0 ? Grid.DOWN : direction.x() > 0 ? Grid.RIGHT : Grid.LEFT);
    }

    @Override
    public double reach() {
        return 0.62 * cell;
    }

    @Override
    public boolean prefersGallery() {
        return true;
    }

    private void pieces(Sketch sketch, Path walk) {
        List<Point> piece = pieceOf(walk);
        sketch.polygon(Role.OTHER_PIECE, piece.stream().map(CutDrawing::twin).toList());
        sketch.polygon(Role.PIECE, piece);
    }

    /** The outline of the piece that has the top left corner: the cut, then the two corners on that side of it. */
    private List<Point> pieceOf(Path walk) {
        Point end = at(board.endOf(walk));
        ToDoubleFunction<Point> side = point -> Math.signum(
                (end.x() - MIDDLE.x()) * (point.y() - MIDDLE.y()) - (end.y() - MIDDLE.y()) * (point.x() - MIDDLE.x()));
        Stream<Point> corners = Stream.of(corner(0, 0), corner(0, columns), corner(rows, columns), corner(rows, 0))
                .filter(corner -> side.applyAsDouble(corner) == side.applyAsDouble(corner(0, 0)))
                .sorted(Comparator.comparingDouble(end::distanceTo));
        return Stream.concat(cutOf(walk).points().stream(), corners).toList();
    }

    private void grid(Sketch sketch, Role role) {
        IntStream.range(1, rows)
                .forEach(row -> sketch.line(Polyline.straight(corner(row, 0), corner(row, columns)), role, 1.2));
        IntStream.range(1, columns)
                .forEach(column -> sketch.line(Polyline.straight(corner(0, column), corner(rows, column)), role, 1.2));
    }

    /** The twin and the walk as one line, from rim to rim. */
    private Polyline cutOf(Path walk) {
        List<Point> points = pointsOf(walk);
        return new Polyline(Stream.concat(
                        new Polyline(points).reversed().points().stream().map(CutDrawing::twin),
                        points.stream().skip(1))
                .toList());
    }

    private List<Point> pointsOf(Path walk) {
        return IntStream.rangeClosed(0, walk.length())
                .mapToObj(length -> at(board.endOf(walk.first(length))))
                .toList();
    }

    private Box area() {
        return new Box(corner(0, 0).x(), corner(0, 0).y(), columns * cell, rows * cell);
    }

    private Point at(int point) {
        return point == Grid.BETWEEN_POINTS ? MIDDLE : corner(board.row(point), board.column(point));
    }

    private Point corner(int row, int column) {
        return MIDDLE.plus((column - columns / 2.0) * cell, (row - rows / 2.0) * cell);
    }

    private static Point twin(Point point) {
        return point.toward(MIDDLE, 2);
    }

    @Override
    public Optional<Polyline> lineOf(Path path, int move) {
        return Optional.of(Polyline.straight(at(board.endOf(path)), at(board.endOf(path.plus(move)))));
    }

    @Override
    public boolean showsStates() {
        return true;
    }
}
