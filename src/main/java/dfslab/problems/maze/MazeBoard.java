package dfslab.problems.maze;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Board;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.problems.board.CellGrid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The map, with the route as a line. Cells that are marked but off the route are grey, and a flood fill numbers them. */
final class MazeBoard implements Board {
    private static final double SMALLEST_NUMBERED = 24;

    private final MazeQuestion question;
    private final Maze maze;
    private final CellGrid grid;
    private final double stroke;
    private final Optional<Flood> flood;
    private final List<Shape> backdrop;

    MazeBoard(MazeQuestion question) {
        this.question = question;
        maze = question.maze();
        grid = CellGrid.onBoard(maze.size());
        stroke = Math.min(9, grid.side() / 5);
        flood = question.backtracks() ? Optional.empty() : Optional.of(new Flood(maze));
        Sketch sketch = new Sketch();
        maze.openCells().forEach(cell -> sketch.outline(grid.box(cell, 1), Role.GUIDE, 1));
        walls(sketch, grid, Role.MUTED);
        grid.frame(sketch);
        backdrop = sketch.shapes();
    }

    CellGrid grid() {
        return grid;
    }

    private void walls(Sketch sketch, CellGrid on, Role role) {
        IntStream.range(0, maze.cells().length())
                .filter(cell -> !maze.isOpen(cell))
                .forEach(cell -> sketch.block(on.box(cell, 1.02), 0, role));
    }

    private Polyline lineOf(Path cells, CellGrid on) {
        return new Polyline(cells.stream().mapToObj(on::at).toList());
    }

    @Override
    public Picture board(Moment moment) {
        return board(moment, flood);
    }

    @Override
    public Picture onPaper(Moment moment) {
        return board(moment, Optional.empty());
    }

    private Picture board(Moment moment, Optional<Flood> shown) {
        Sketch sketch = new Sketch();
        int head = shown.map(fill -> filled(sketch, fill, moment)).orElseGet(() -> walked(sketch, moment));
        if (moment.kind() == Step.Kind.REFUSE) {
            Point toward =
                    grid.at(head).plus(Maze.directionOf(moment.path().last()).times(grid.side() / 2));
            sketch.refusal(toward, Math.max(3, 0.9 * stroke));
        }
        return withEnds(sketch);
    }

    private Picture withEnds(Sketch sketch) {
        for (int cell : maze.end() == Maze.NONE || flood.isPresent()
                ? List.of(maze.start())
                : List.of(maze.start(), maze.end())) {
            sketch.disc(grid.at(cell), 0.33 * grid.side(), Role.SEEN);
            sketch.centre(
                    maze.cells().substring(cell, cell + 1),
                    grid.at(cell),
                    FontSpec.bold(0.42 * grid.side()),
                    Role.TEXT);
        }
        return new Picture(SIDE, SIDE, backdrop, sketch.shapes());
    }

    /** Draws a route, and gives the cell at which it stands. */
    private int walked(Sketch sketch, Moment moment) {
        Path cells = maze.cellsOf(moment.settled());
        Path held = maze.cellsOf(moment.kind() == Step.Kind.ENTER ? moment.path() : moment.settled());
        moment.visited().stream()
                .filter(cell -> !held.contains(cell))
                .forEach(cell -> sketch.block(grid.box(cell, 0.94), 0, Role.GUIDE));
        cells.stream()
                .forEach(cell -> sketch.block(
                        grid.box(cell, 0.94),
                        0,
                        moment.kind() == Step.Kind.FOUND ? Role.FOUND_GROUND : Role.HIGHLIGHT));
        sketch.line(lineOf(cells, grid), moment.role(), stroke);
        Point head = grid.at(cells.last());
        if (moment.settled().length() < moment.path().length() && moment.kind() != Step.Kind.REFUSE) {
            Polyline last = Polyline.straight(
                    head, grid.at(maze.neighbour(cells.last(), moment.path().last())));
            if (moment.kind() == Step.Kind.LEAVE) {
                sketch.line(last, Role.MUTED, stroke / 2, Shape.Dash.DOTTED);
            }
            sketch.line(last.upTo(moment.extent()), Role.PATH, stroke);
            head = last.at(moment.extent());
        }
        sketch.disc(head, 1.4 * stroke, moment.role());
        return cells.last();
    }

    /** Draws a flood fill, and gives the cell that it goes on from. */
    private int filled(Sketch sketch, Flood fill, Moment moment) {
        if (question.isByHand()) {
            DepthFirstTree chosen =
                    Flood.treeOf(question, moment.kind() == Step.Kind.ENTER ? moment.path() : moment.settled());
            tree(sketch, chosen, chosen.clock());
            return chosen.active();
        }
        int cell = maze.cellsOf(moment.kind() == Step.Kind.REFUSE ? moment.settled() : moment.path())
                .last();
        tree(
                sketch,
                fill.tree(),
                switch (moment.kind()) {
                    case READY -> 0;
                    case ENTER, FOUND -> fill.tree().discovered(cell);
                    case REFUSE -> fill.timeOf(cell, moment.path().last());
                    case LEAVE -> fill.tree().finished(cell);
                });
        return cell;
    }

    private void tree(Sketch sketch, DepthFirstTree tree, int time) {
        List<Integer> reached = tree.order().stream()
                .filter(cell -> tree.discovered(cell) <= time)
                .toList();
        reached.forEach(cell ->
                sketch.block(grid.box(cell, 0.94), 0, tree.finished(cell) <= time ? Role.GUIDE : Role.HIGHLIGHT));
        reached.stream()
                .skip(1)
                .forEach(cell -> sketch.line(
                        Polyline.straight(grid.at(tree.parent(cell)), grid.at(cell)),
                        tree.finished(cell) <= time ? Role.OUTLINE : Role.PATH,
                        tree.finished(cell) <= time ? stroke / 2 : stroke));
        reached.stream()
                .filter(cell -> tree.finished(cell) > time)
                .reduce((outer, inner) -> inner)
                .ifPresent(cell -> sketch.disc(grid.at(cell), 1.4 * stroke, Role.PATH));
        for (int at = 0; at < reached.size() && grid.side() >= SMALLEST_NUMBERED; at++) {
            sketch.centre(
                    Integer.toString(at + 1),
                    grid.at(reached.get(at)).plus(-0.27 * grid.side(), -0.3 * grid.side()),
                    FontSpec.plain(Math.min(15, 0.26 * grid.side())),
                    Role.TEXT);
        }
    }

    @Override
    public Picture solution(Path path, double fraction) {
        return flood.map(fill -> {
                    Sketch sketch = new Sketch();
                    tree(sketch, fill.tree(), (int) (fraction * fill.tree().clock()));
                    return withEnds(sketch);
                })
                .orElseGet(() -> Board.super.solution(path, fraction));
    }

    @Override
    public Picture result(Step found) {
        return flood.isPresent() ? solution(found.path(), 1) : Board.super.result(found);
    }

    @Override
    public double pace() {
        return flood.isPresent() ? 6 : 1;
    }

    @Override
    public Picture thumbnail(Path path) {
        CellGrid small = CellGrid.onThumbnail(maze.size());
        Sketch sketch = new Sketch();
        walls(sketch, small, Role.BORDER);
        sketch.line(lineOf(maze.cellsOf(path), small), Role.PATH, Math.min(30, small.side() / 2));
        sketch.disc(small.at(maze.start()), Math.min(30, small.side() / 2), Role.PATH);
        return sketch.picture(SIDE, SIDE);
    }

    @Override
    public boolean prefersGallery() {
        return true;
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        return targets(question.notation().activeCellOf(path));
    }

    private Map<Integer, Point> targets(int cell) {
        return IntStream.range(0, cell == Maze.NONE ? 0 : Maze.MOVES.length())
                .filter(move -> maze.neighbour(cell, move) != Maze.NONE)
                .boxed()
                .collect(Collectors.toMap(move -> move, move -> grid.at(maze.neighbour(cell, move))));
    }

    @Override
    public OptionalInt moveToward(Point direction) {
        return IntStream.range(0, Maze.MOVES.length())
                .filter(move -> Maze.directionOf(move).equals(direction))
                .findFirst();
    }

    @Override
    public double reach() {
        return 0.6 * grid.side();
    }

    @Override
    public Board byHand() {
        return flood.isEmpty() || question.isByHand() ? this : new MazeBoard((MazeQuestion) question.byHand());
    }
}
