package dfslab.problems.board;

import dfslab.engine.picture.Box;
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
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A row of slots, and under it the items that can fill them. A move is the index of an item, which it puts into the next free
 * slot. An item that is marked as used leaves a gap in its place.
 */
public final class ItemsBoard implements Board {
    private static final int MOST_PER_ROW = 7;
    private static final double LARGEST_PITCH = 104;
    private static final double MARGIN = 14;

    /** A tile's side, as a share of the distance from one tile to the next. */
    private static final double TILE = 0.84;

    private final List<String> items;
    private final int slots;
    private final Path given;
    private final int columns;
    private final double pitch;
    private final double top;
    private final List<Shape> backdrop;

    /** @param given the moves that every solution begins with */
    public ItemsBoard(List<String> items, int slots, Path given) {
        this.items = items;
        this.slots = slots;
        this.given = given;
        columns = ceilDiv(items.size(), ceilDiv(items.size(), MOST_PER_ROW));
        int rows = ceilDiv(slots, columns) + ceilDiv(items.size(), columns) + 1;
        pitch = Math.min(LARGEST_PITCH, (SIDE - 2 * MARGIN) / Math.max(columns, rows));
        top = (SIDE - rows * pitch) / 2;
        Sketch sketch = new Sketch();
        for (int slot = 0; slot < slots; slot++) {
            boolean isGiven = slot < given.length();
            sketch.block(
                    Box.around(slotAt(slot), (isGiven ? 0.48 : TILE / 2) * pitch),
                    pitch / 7,
                    isGiven ? Role.SEEN : Role.SURFACE);
            if (isGiven) {
                label(sketch, given.get(slot), slotAt(slot), pitch * TILE, Role.SEEN_INK);
            } else {
                sketch.line(
                        Polyline.straight(
                                slotAt(slot).plus(-0.26 * pitch, 0.26 * pitch),
                                slotAt(slot).plus(0.26 * pitch, 0.26 * pitch)),
                        Role.OUTLINE,
                        2);
            }
        }
        backdrop = sketch.shapes();
    }

    private static int ceilDiv(int number, int divisor) {
        return (number + divisor - 1) / divisor;
    }

    /** The middle of one of so many places, which fill centred rows from a given row on. */
    private Point placeOf(int index, int count, int firstRow) {
        int row = index / columns;
        int inRow = Math.min(columns, count - row * columns);
        return new Point(
                SIDE / 2 + (index % columns - (inRow - 1) / 2.0) * pitch, top + (firstRow + row + 0.5) * pitch);
    }

    private Point slotAt(int slot) {
        return placeOf(slot, slots, 0);
    }

    private Point homeOf(int item) {
        return placeOf(item, items.size(), ceilDiv(slots, columns) + 1);
    }

    @Override
    public Picture board(Moment moment) {
        Sketch sketch = new Sketch();
        Path settled = moment.settled();
        Path path = moment.path();
        boolean travels = settled.length() < path.length() && moment.kind() != Step.Kind.REFUSE;
        for (int item = 0; item < items.size(); item++) {
            boolean away = settled.contains(item) || (travels && path.last() == item);
            // A mark on an item that is in no slot is one that a faulty search has left behind.
            home(sketch, item, away ? Role.SURFACE : moment.visited().get(item) ? Role.MUTED : Role.BACKGROUND);
        }
        for (int slot = 0; slot < settled.length(); slot++) {
            tile(sketch, settled.get(slot), slotAt(slot), pitch * TILE, moment.role());
        }
        if (travels) {
            travel(sketch, moment);
        } else if (moment.kind() == Step.Kind.REFUSE && moment.progress() >= 0.5) {
            Point corner = homeOf(path.last()).plus(0.38 * pitch, -0.38 * pitch);
            sketch.refusal(corner, 0.1 * pitch);
        }
        return new Picture(SIDE, SIDE, backdrop, sketch.shapes());
    }

    /** An item's own place: with the item in it, as a gap, or shut by a mark. */
    private void home(Sketch sketch, int item, Role ground) {
        Point at = homeOf(item);
        sketch.block(Box.around(at, TILE / 2 * pitch), pitch / 7, ground == Role.BACKGROUND ? Role.OUTLINE : ground);
        sketch.block(Box.around(at, TILE / 2 * pitch - 1.5), pitch / 7 - 1.5, ground);
        label(
                sketch,
                item,
                at,
                pitch * TILE,
                ground == Role.BACKGROUND ? Role.TEXT : ground == Role.MUTED ? Role.BACKGROUND : Role.BORDER);
    }

    /** The last move's item on its way to its slot, or back from it. */
    private void travel(Sketch sketch, Moment moment) {
        int item = moment.path().last();
        Polyline way = Polyline.straight(homeOf(item), slotAt(moment.path().length() - 1));
        if (moment.kind() == Step.Kind.LEAVE) {
            sketch.line(way.upTo(1 - 0.5 * pitch / way.span()), Role.MUTED, 3, Shape.Dash.DOTTED);
            sketch.arrow(way.reversed(), 0.5, pitch / 9, Role.MUTED);
        }
        if (moment.extent() > 0) {
            tile(sketch, item, way.at(moment.extent()), pitch * TILE, Role.PATH);
        } else {
            home(sketch, item, moment.visited().get(item) ? Role.MUTED : Role.BACKGROUND);
        }
    }

    private void tile(Sketch sketch, int item, Point at, double side, Role role) {
        sketch.block(Box.around(at, side / 2), side / 6, role);
        label(sketch, item, at, side, Role.BACKGROUND);
    }

    private void label(Sketch sketch, int item, Point at, double side, Role role) {
        sketch.centre(items.get(item), at, FontSpec.bold(0.52 * side).fitting(items.get(item), 0.84 * side), role);
    }

    @Override
    public Picture thumbnail(Path path) {
        int across = slots <= 3 ? slots : (int) Math.ceil(Math.sqrt(slots));
        int down = ceilDiv(slots, across);
        double cell = SIDE / Math.max(2, across);
        Sketch sketch = new Sketch();
        for (int slot = 0; slot < path.length(); slot++) {
            int row = slot / across;
            Point at = new Point(
                    SIDE / 2 + (slot % across - (across - 1) / 2.0) * cell, SIDE / 2 + (row - (down - 1) / 2.0) * cell);
            String name = items.get(path.get(slot));
            sketch.centre(name, at, FontSpec.bold(0.92 * cell).fitting(name, 0.9 * cell), Role.PATH);
        }
        return sketch.picture(SIDE, SIDE);
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        return IntStream.range(0, items.size()).boxed().collect(Collectors.toMap(item -> item, this::homeOf));
    }

    /** A click on a slot that is given means the item in it. */
    @Override
    public OptionalInt moveAt(Path path, Point point) {
        return IntStream.concat(
                        Board.super.moveAt(path, point).stream(),
                        IntStream.range(0, Math.min(slots, given.length()))
                                .filter(slot -> slotAt(slot).distanceTo(point) <= reach())
                                .map(given::get))
                .findFirst();
    }

    @Override
    public double reach() {
        return 0.52 * pitch;
    }

    @Override
    public double hintOffset(Point target) {
        return 0.46 * pitch;
    }
}
