package dfslab.problems.queens;

import dfslab.engine.marks.Usage;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Numbers;
import dfslab.engine.text.Size;
import dfslab.problems.board.CellGrid;
import dfslab.problems.board.PlaceBoard;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The chessboard, with its queens and the squares that they attack. */
final class QueensBoard implements PlaceBoard {
    private static final int LARGEST_IN_THE_TREE = 10;

    /** The outline of a crown, in a square of side 100 around its middle. */
    private static final List<Point> CROWN = List.of(
            new Point(-22, 16),
            new Point(-33, -20),
            new Point(-16, -2),
            new Point(-12, -28),
            new Point(0, -5),
            new Point(12, -28),
            new Point(16, -2),
            new Point(33, -20),
            new Point(22, 16));

    private final QueensQuestion question;
    private final int size;
    private final CellGrid grid;
    private final List<Shape> backdrop;

    QueensBoard(QueensQuestion question) {
        this.question = question;
        size = question.size();
        grid = CellGrid.onBoard(new Size(size, size));
        Sketch sketch = new Sketch();
        chequer(sketch, grid, Role.SURFACE);
        marks(sketch);
        backdrop = sketch.shapes();
    }

    private void chequer(Sketch sketch, CellGrid on, Role dark) {
        squares()
                .filter(square -> (square / size + square % size) % 2 == 1)
                .forEach(square -> sketch.block(on.box(square, 1), 0, dark));
    }

    private IntStream squares() {
        return IntStream.range(0, question.placeCount());
    }

    private void marks(Sketch sketch) {
        squares().filter(question::requires).forEach(square -> {
            sketch.block(grid.box(square, 1), 0, Role.SEEN);
            queen(sketch, grid.at(square), 1, Role.SEEN_INK);
        });
        squares().filter(question::forbids).forEach(square -> bar(sketch, grid.at(square), 0.2 * grid.side()));
        squares().forEach(square -> sketch.outline(grid.box(square, 1), Role.GUIDE, 1));
        grid.frame(sketch);
    }

    private void queen(Sketch sketch, Point at, double share, Role role) {
        double unit = share * grid.side() / 100;
        List<Point> crown =
                CROWN.stream().map(corner -> at.plus(corner.times(unit))).toList();
        sketch.polygon(role, crown);
        IntStream.of(1, 3, 5, 7).forEach(tip -> sketch.disc(crown.get(tip), 5 * unit, role));
        sketch.block(new Box(at.x() - 25 * unit, at.y() + 20 * unit, 50 * unit, 10 * unit), 3 * unit, role);
    }

    @Override
    public CellGrid grid() {
        return grid;
    }

    @Override
    public Picture board(Moment moment) {
        Sketch sketch = new Sketch();
        Path path = moment.path();
        Path settled = moment.settled();
        BitSet lines = (BitSet) moment.visited().clone();
        IntStream.range(0, settled.length())
                .flatMap(row -> QueensRules.linesOf(row, settled.get(row), size))
                .forEach(lines::set);
        squares()
                .filter(square -> square / size >= moment.held().length() && !question.forbids(square))
                .filter(square ->
                        QueensRules.linesOf(square / size, square % size, size).anyMatch(lines::get))
                .forEach(square -> sketch.disc(grid.at(square), 0.075 * grid.side(), Role.OUTLINE));
        moment.refusal().ifPresent(reason -> explain(sketch, path, (QueensRules.Reason) reason));
        IntStream.range(0, settled.length())
                .forEach(row -> queen(sketch, grid.at(row, settled.get(row)), 1, moment.role()));
        if (!path.isEmpty() && moment.kind() != Step.Kind.FOUND) {
            lastMove(sketch, moment);
        }
        return new Picture(SIDE, SIDE, backdrop, sketch.shapes());
    }

    private void lastMove(Sketch sketch, Moment moment) {
        Point at = grid.at(moment.path().length() - 1, moment.path().last());
        Box square = Box.around(at, 0.46 * grid.side());
        if (moment.kind() == Step.Kind.REFUSE) {
            sketch.outline(square, Role.REFUSED, 2);
            sketch.refusal(at, 0.16 * grid.side());
        } else {
            boolean leaves = moment.kind() == Step.Kind.LEAVE;
            sketch.outline(square, leaves ? Role.MUTED : Role.PATH, 2, leaves ? Shape.Dash.DASHED : Shape.Dash.SOLID);
            queen(
                    sketch,
                    at,
                    leaves ? 1 : moment.extent(),
                    leaves && moment.progress() > 0.5 ? Role.BORDER : Role.PATH);
        }
    }

    /** The line of attack, or the row that would have no free square. */
    private void explain(Sketch sketch, Path path, QueensRules.Reason reason) {
        if (reason == QueensRules.Reason.NO_ROOM) {
            Box first = grid.box(QueensRules.fullRowAfter(path, question) * size, 1);
            sketch.outline(new Box(first.x(), first.y(), size * grid.side(), grid.side()), Role.TWIN, 3);
        } else if (reason != QueensRules.Reason.AVOIDED && reason != QueensRules.Reason.PREFIX) {
            IntStream.of(QueensRules.attackerOf(path, reason, size))
                    .filter(row -> row >= 0)
                    .forEach(row -> sketch.line(
                            Polyline.straight(grid.at(row, path.get(row)), grid.at(path.length() - 1, path.last())),
                            Role.REFUSED,
                            Math.max(2, grid.side() / 16),
                            Shape.Dash.DASHED));
        }
    }

    @Override
    public Picture usage(Usage usage, Moment ready) {
        Sketch sketch = new Sketch();
        double largest = usage.uses().keySet().stream()
                .filter(square -> !question.requires(square.low()))
                .mapToDouble(usage::share)
                .max()
                .orElse(0);
        usage.uses().forEach((square, uses) -> {
            if (uses.signum() > 0 && !question.requires(square.low())) {
                Sketch tint = new Sketch();
                tint.block(grid.box(square.low(), 1), 0, Role.USED);
                sketch.inset(tint.shapes(), 0.1 + 0.7 * usage.share(square) / largest);
                String text = Numbers.brief(uses);
                sketch.centre(
                        text,
                        grid.at(square.low()),
                        FontSpec.plain(Math.min(18, 0.34 * grid.side())).fitting(text, 0.9 * grid.side()),
                        Role.TEXT);
            }
        });
        marks(sketch);
        return new Picture(SIDE, SIDE, sketch.shapes(), List.of());
    }

    @Override
    public Picture thumbnail(Path path) {
        CellGrid small = CellGrid.onThumbnail(grid.size());
        Sketch sketch = new Sketch();
        chequer(sketch, small, Role.GUIDE);
        IntStream.range(0, path.length())
                .forEach(row -> sketch.disc(small.at(row, path.get(row)), 0.44 * small.side(), Role.PATH));
        return sketch.picture(SIDE, SIDE);
    }

    @Override
    public boolean showsStates() {
        return size <= LARGEST_IN_THE_TREE;
    }

    @Override
    public boolean prefersGallery() {
        return true;
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        return IntStream.range(0, path.length() < size ? size : 0)
                .boxed()
                .collect(Collectors.toMap(column -> column, column -> grid.at(path.length(), column)));
    }
}
