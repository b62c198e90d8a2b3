package dfslab.problems.subsets;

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
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** The items as tiles, and under them the subset so far, with its sum against the target. */
final class SubsetsBoard implements PlaceBoard {
    private static final int MOST_PER_ROW = 8;
    private static final double TILE = 0.84;
    private static final double MARGIN = 16;
    private static final double FOOT = 120;

    private final SubsetsQuestion question;
    private final List<String> names;
    private final CellGrid grid;

    SubsetsBoard(SubsetsQuestion question) {
        this.question = question;
        names = question.items().names();
        int rows = (names.size() + MOST_PER_ROW - 1) / MOST_PER_ROW;
        grid = CellGrid.in(
                new Box(MARGIN, MARGIN, SIDE - 2 * MARGIN, SIDE - 2 * MARGIN - FOOT),
                new Size(rows, (names.size() + rows - 1) / rows),
                104);
    }

    @Override
    public CellGrid grid() {
        return grid;
    }

    @Override
    public Picture board(Moment moment) {
        Sketch sketch = new Sketch();
        Path path = moment.path();
        Path held = moment.kind() == Step.Kind.LEAVE ? moment.settled() : moment.held();
        for (int item = 0; item < names.size(); item++) {
            boolean isPassed =
                    !held.isEmpty() && item < held.last() && !question.tactics().makes(SubsetsRules.Bug.FROM_ZERO);
            // A mark on an item that is not in the subset is one that a faulty search has left behind.
            tile(
                    sketch,
                    item,
                    moment.settled().contains(item)
                            ? moment.role()
                            : moment.visited().get(item) && !held.contains(item)
                                    ? Role.MUTED
                                    : isPassed ? Role.SURFACE : Role.BACKGROUND);
        }
        if (moment.kind() == Step.Kind.REFUSE) {
            sketch.refusal(corner(path.last()), 0.1 * grid.side());
        } else if (moment.settled().length() < path.length()) {
            sketch.block(grid.box(path.last(), TILE * moment.extent()), grid.side() / 7, Role.PATH);
            if (moment.kind() == Step.Kind.LEAVE) {
                sketch.outline(grid.box(path.last(), 0.96), Role.MUTED, 2, Shape.Dash.DASHED);
            }
        }
        foot(sketch, held, moment.role());
        return sketch.picture(SIDE, SIDE);
    }

    private Point corner(int item) {
        return grid.at(item).plus(0.34 * grid.side(), -0.34 * grid.side());
    }

    private void tile(Sketch sketch, int item, Role fill) {
        double rounding = grid.side() / 7;
        boolean isPlain = fill == Role.BACKGROUND;
        if (question.requires(item)) {
            sketch.block(grid.box(item, 0.98), 1.3 * rounding, Role.SEEN);
        }
        sketch.block(grid.box(item, TILE), rounding, isPlain ? Role.OUTLINE : fill);
        sketch.block(grid.box(item, TILE - 3 / grid.side()), rounding - 1.5, fill);
        String name = names.get(item);
        sketch.centre(
                name,
                grid.at(item),
                FontSpec.bold(0.42 * grid.side()).fitting(name, 0.72 * grid.side()),
                isPlain ? Role.TEXT : fill == Role.SURFACE ? Role.OUTLINE : Role.BACKGROUND);
        if (question.forbids(item)) {
            bar(sketch, corner(item), 0.15 * grid.side());
        }
    }

    /** The subset as text, and its sum on a scale that holds every sum that there can be. */
    private void foot(Sketch sketch, Path subset, Role role) {
        double top = grid.area().y() + grid.area().height() + 56;
        double width = SIDE - 4 * MARGIN;
        String set = SubsetsNarrator.setOf(subset, question.items());
        FontSpec font =
                FontSpec.bold(Math.max(11, FontSpec.bold(26).fitting(set, width).size()));
        sketch.centre(font.clip(set, width), new Point(SIDE / 2, top - 8), font, role);
        question.sum().ifPresent(target -> {
            long sum = question.sumOf(subset);
            long low = Math.min(
                    target,
                    IntStream.range(0, names.size())
                            .mapToLong(item -> Math.min(0, question.valueOf(item)))
                            .sum());
            long high = Math.max(
                    target,
                    IntStream.range(0, names.size())
                            .mapToLong(item -> Math.max(0, question.valueOf(item)))
                            .sum());
            LongFunction<Point> at = value ->
                    new Point(2 * MARGIN + width * (double) (value - low) / (double) Math.max(1, high - low), top + 30);
            sketch.line(Polyline.straight(at.apply(low), at.apply(high)), Role.GUIDE, 12);
            sketch.line(Polyline.straight(at.apply(0), at.apply(sum)), role, 12);
            sketch.line(
                    Polyline.straight(
                            at.apply(target).plus(0, -12), at.apply(target).plus(0, 12)),
                    Role.SEEN_INK,
                    3);
            String relation = Numbers.grouped(sum)
                    + (sum < target ? " < " : sum > target ? " > " : " = ")
                    + Numbers.grouped(target);
            sketch.centre(relation, new Point(SIDE / 2, top + 60), FontSpec.plain(18), Role.TEXT);
        });
    }

    @Override
    public Picture usage(Usage usage, Moment ready) {
        Sketch sketch = new Sketch();
        boolean hasRoomBelow = grid.size().rows() == 1;
        usage.uses().forEach((item, uses) -> {
            String text = Numbers.brief(uses);
            sketch.badge(
                    text,
                    grid.at(item.low()).plus(0, hasRoomBelow ? 0.5 * grid.side() + 10 : 0.38 * grid.side()),
                    FontSpec.plain(hasRoomBelow ? 14 : 10),
                    uses.signum() > 0 ? Role.PATH : Role.MUTED);
        });
        return board(ready).with(sketch.shapes());
    }

    @Override
    public Picture thumbnail(Path path) {
        int across = Math.max(2, (int) Math.ceil(Math.sqrt(path.length())));
        CellGrid small = CellGrid.onThumbnail(new Size(
                Math.max(1, (path.length() + across - 1) / across), Math.max(1, Math.min(across, path.length()))));
        Sketch sketch = new Sketch();
        List<String> chosen = path.isEmpty()
                ? List.of("{ }")
                : path.stream().mapToObj(names::get).toList();
        double size = SIDE / across;
        IntStream.range(0, chosen.size())
                .forEach(at -> sketch.centre(
                        chosen.get(at),
                        small.at(at),
                        FontSpec.bold(0.92 * size).fitting(chosen.get(at), 0.9 * small.side()),
                        Role.PATH));
        return sketch.picture(SIDE, SIDE);
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        return grid.middles(names.size());
    }

    @Override
    public double hintOffset(Point target) {
        return 0.46 * grid.side();
    }
}
