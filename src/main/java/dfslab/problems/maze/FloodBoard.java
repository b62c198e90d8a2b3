package dfslab.problems.maze;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Board;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import dfslab.engine.traversal.Snapshot;
import dfslab.engine.traversal.TraversalInk;
import dfslab.engine.traversal.Visit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A flood fill. Each cell bears its place in the order of the fill or, if there are several regions, the tint and the number of its region. */
final class FloodBoard extends MazeBoard {
    private static final double SMALLEST_NUMBERED = 24;

    private final FloodFill fill;
    private final CellMoves moves;
    private final SearchRoot root;
    private final DepthFirstTree whole;

    FloodBoard(FloodFill fill) {
        super(fill.maze());
        this.fill = fill;
        moves = fill.moves();
        root = fill.root();
        whole = fill.tree();
    }

    @Override
    Path cellsOf(Path path) {
        return Path.of(Visit.verticesOf(root.followAsFarAsAllowed(path)).stream()
                .map(moves::cellOf)
                .toArray());
    }

    @Override
    public Picture board(Moment moment) {
        return board(moment, moment.step().flatMap(step -> Snapshot.of(step, 1)));
    }

    @Override
    public Picture onPaper(Moment moment) {
        return board(moment, Optional.empty());
    }

    private Picture board(Moment moment, Optional<Snapshot> snapshot) {
        Sketch sketch = new Sketch();
        snapshot.ifPresentOrElse(
                now -> filled(sketch, now),
                () -> walk(sketch, moment, moment.visited().stream().map(moves::cellOf)));
        moment.step()
                .filter(step -> step.kind() == Step.Kind.REFUSE && !step.isLast())
                .ifPresent(step -> {
                    int from = Visit.of(step.call()).active();
                    int move = step.path().last();
                    if (from == DepthFirstTree.NONE) {
                        refusal(sketch, moves.cellAfter(from, move), Point.ORIGIN);
                    } else {
                        refusal(sketch, moves.cellOf(from), fill.compass().stepOf(move));
                    }
                });
        return withLetters(sketch, maze.start());
    }

    private void filled(Sketch sketch, Snapshot now) {
        Sketch lines = new Sketch();
        Sketch numbers = new Sketch();
        List<List<Integer>> regions = now.trees();
        for (int region = 0; region < regions.size(); region++) {
            for (int at = 0; at < regions.get(region).size(); at++) {
                int vertex = regions.get(region).get(at);
                int parent = now.tree().parent(vertex);
                boolean isFinished = now.isFinished(vertex);
                shade(
                        sketch,
                        moves.cellOf(vertex),
                        fill.isForest() ? TraversalInk.tint(region) : isFinished ? Role.GUIDE : Role.HIGHLIGHT);
                if (parent != DepthFirstTree.NONE) {
                    lines.line(
                            Polyline.straight(middleOf(parent), middleOf(vertex)),
                            isFinished ? Role.OUTLINE : Role.PATH,
                            isFinished ? stroke / 2 : stroke);
                }
                number(numbers, vertex, fill.isForest() ? region + 1 : at + 1, fill.isForest() && at == 0);
            }
        }
        now.active().ifPresent(vertex -> lines.disc(middleOf(vertex), 1.4 * stroke, Role.PATH));
        sketch.add(lines.shapes());
        sketch.add(numbers.shapes());
    }

    /** Where the cells are too small for a number each, only the first cell of a region has one. */
    private void number(Sketch sketch, int vertex, int number, boolean startsRegion) {
        String text = Integer.toString(number);
        if (grid.side() >= SMALLEST_NUMBERED) {
            sketch.centre(
                    text,
                    middleOf(vertex).plus(-0.27 * grid.side(), -0.3 * grid.side()),
                    FontSpec.plain(Math.min(17, 0.28 * grid.side())),
                    Role.TEXT);
        } else if (startsRegion) {
            sketch.centre(
                    text, middleOf(vertex), FontSpec.bold(0.7 * grid.side()).fitting(text, grid.side()), Role.TEXT);
        }
    }

    private Point middleOf(int vertex) {
        return grid.at(moves.cellOf(vertex));
    }

    @Override
    public Picture solution(Path path, double fraction) {
        Sketch sketch = new Sketch();
        filled(sketch, Snapshot.at(whole, fraction * whole.clock()));
        return withLetters(sketch, maze.start());
    }

    @Override
    public Picture result(Step found) {
        return solution(found.path(), 1);
    }

    @Override
    public double pace() {
        return 6;
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        Visit visit = Visit.of(root.followAsFarAsAllowed(path));
        return targets(
                IntStream.range(0, visit.candidateCount()).map(visit::candidate),
                move -> moves.cellAfter(visit.active(), move));
    }

    /** The arrow keys cannot go diagonally or start a region, so there they move a cursor. */
    @Override
    public OptionalInt moveToward(Point direction) {
        return fill.compass() == Compass.FOUR && !fill.isForest() ? super.moveToward(direction) : OptionalInt.empty();
    }

    @Override
    public Board byHand() {
        return fill.isByHand() ? this : new FloodBoard(fill.byHand());
    }
}
