package dfslab.mycode.recursion;

import static java.util.Objects.requireNonNull;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.mycode.log.CallTree;
import dfslab.mycode.tracer.Tracer;
import dfslab.mycode.tracer.TracerText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Draws the variables that a program's calls change. When a call is entered, the cells that its caller has changed so far are tinted.
 * When it returns, those that it leaves changed are framed in their variable's colour.
 */
final class StateDrawing implements Drawing {
    static final int MOST_CELLS = 60;

    private static final int MOST_IN_A_GRID = 32;
    private static final int ROWS_OF_A_GROWING_LIST = 6;
    private static final int MOST_VARIABLES = 8;
    private static final int SAMPLE = 400;
    private static final double CELL = 30;
    private static final double WIDEST_CELL = 104;
    private static final double LEAST_WIDTH = 270;
    private static final double HEADING = 26;
    private static final double INDEXES = 16;
    private static final FontSpec NAME = FontSpec.bold(14);
    private static final FontSpec VALUE = FontSpec.mono(15);
    private static final FontSpec INDEX = FontSpec.plain(9.5);
    private static final List<Role> COLOURS =
            List.of(Role.TWIN, Role.KEYWORD, Role.FOUND, Role.SEEN_INK, Role.USED, Role.REFUSED);

    /**
     * The room that a variable needs. It is measured over the whole run, so that the picture stays still.
     *
     * @param grows whether its number of rows changes, as in a list of solutions
     */
    private record Room(int rows, int columns, double cell, boolean isGrid, boolean grows) {
        Room join(Room other) {
            return new Room(
                    Math.max(rows, other.rows),
                    Math.max(columns, other.columns),
                    Math.max(cell, other.cell),
                    isGrid || other.isGrid,
                    grows || other.grows);
        }

        /** A board comes first, and a list of solutions last. */
        int order() {
            return grows ? 2 : isGrid ? 0 : 1;
        }

        int shownRows() {
            return Math.max(1, Math.min(rows, grows ? ROWS_OF_A_GROWING_LIST : MOST_IN_A_GRID));
        }

        int shownColumns() {
            return Math.max(1, Math.min(columns, isGrid ? MOST_IN_A_GRID : MOST_CELLS));
        }
    }

    private final CallTree calls;
    private final StateHistory history;
    private final UnaryOperator<String> shown;
    private final List<Integer> variables;
    private final Map<Integer, Room> rooms = new HashMap<>();

    StateDrawing(CallTree calls, StateHistory history, UnaryOperator<String> shown) {
        this.calls = calls;
        this.history = history;
        this.shown = shown;
        List<Integer> changing = history.changing();
        Map<Integer, Integer> firstRows = new HashMap<>();
        for (int call = 0;
                call < calls.size() && !changing.isEmpty();
                call += 1 + call / SAMPLE * (calls.size() / SAMPLE)) {
            for (Snapshot state : List.of(history.at(calls.entryOf(call)), history.at(calls.exitOf(call)))) {
                for (int variable : changing.stream().filter(state::isKnown).toList()) {
                    int rows = state.isGrid(variable) ? state.rowCount(variable) : 0;
                    boolean grows = firstRows.computeIfAbsent(variable, any -> rows) != rows;
                    rooms.merge(variable, roomOf(StateTable.of(state, variable), grows), Room::join);
                }
            }
        }
        variables = changing.stream()
                .filter(rooms::containsKey)
                .sorted(Comparator.comparingInt(
                        variable -> requireNonNull(rooms.get(variable)).order()))
                .limit(MOST_VARIABLES)
                .toList();
    }

    private Room roomOf(StateTable table, boolean grows) {
        double widest = table.rows().stream()
                .limit(MOST_IN_A_GRID)
                .flatMap(row -> row.stream().limit(MOST_CELLS))
                .distinct()
                .mapToDouble(cell -> VALUE.width(textOf(cell)))
                .max()
                .orElse(0);
        return new Room(
                table.rowsInUse(),
                table.columnsInUse(),
                Math.max(CELL, Math.min(WIDEST_CELL, widest + 10)),
                table.isGrid(),
                grows);
    }

    private String textOf(String cell) {
        return isTruth(cell) ? "" : shown.apply(cell).replaceAll("^['\"](.+)['\"]$", "$1");
    }

    private static boolean isTruth(String cell) {
        return cell.length() == 1 && (cell.charAt(0) == TracerText.TRUE || cell.charAt(0) == TracerText.FALSE);
    }

    /** A variable keeps its colour when the program is mended and run again. */
    Role colourOf(int variable) {
        return COLOURS.get(history.changing().indexOf(variable) % COLOURS.size());
    }

    /** The record before which the state of a step is read. */
    int offsetOf(Step.Kind kind, Call call) {
        return kind == Step.Kind.READY
                ? Tracer.FIRST_RECORD
                : kind == Step.Kind.LEAVE ? calls.exitOf(call.move()) : calls.entryOf(call.move());
    }

    @Override
    public boolean hasBoard() {
        return !variables.isEmpty();
    }

    @Override
    public Picture board(Moment moment) {
        Path stack = moment.path();
        return !hasBoard()
                ? Picture.BLANK
                : stack.isEmpty()
                        ? entering(Path.of(0))
                        : moment.kind() != Step.Kind.LEAVE
                                ? entering(stack)
                                : draw(
                                        history.at(calls.exitOf(stack.last())),
                                        history.at(calls.entryOf(stack.last())),
                                        OptionalInt.of(stack.last()));
    }

    @Override
    public Picture thumbnail(Path stack) {
        return !hasBoard() || stack.isEmpty() ? Picture.BLANK : entering(stack);
    }

    private Picture entering(Path stack) {
        return draw(
                history.at(calls.entryOf(stack.last())),
                history.at(calls.entryOf(stack.get(Math.max(0, stack.length() - 2)))),
                OptionalInt.empty());
    }

    private Picture draw(Snapshot now, Snapshot earlier, OptionalInt leaving) {
        Map<Integer, Room> needed = new LinkedHashMap<>();
        for (int variable : variables) {
            Room usual = requireNonNull(rooms.get(variable));
            needed.put(
                    variable,
                    usual.grows()
                            ? new Room(usual.rows(), 1, LEAST_WIDTH - INDEXES, true, true)
                            : usual.join(roomOf(StateTable.of(now, variable), false)));
        }
        double width = Math.max(
                LEAST_WIDTH,
                needed.values().stream()
                        .filter(Room::isGrid)
                        .mapToDouble(room -> INDEXES + room.shownColumns() * room.cell())
                        .max()
                        .orElse(0));
        Sketch all = new Sketch();
        double top = 0;
        for (Map.Entry<Integer, Room> each : needed.entrySet()) {
            int variable = each.getKey();
            boolean isLeft = leaving.isPresent() && history.isLeftChanged(variable, leaving.getAsInt());
            Sketch sketch = new Sketch();
            heading(sketch, variable, now);
            Function<Snapshot, StateTable> tableOf = state ->
                    each.getValue().grows() ? StateTable.ofWholeRows(state, variable) : StateTable.of(state, variable);
            double height = cells(
                    sketch,
                    tableOf.apply(now),
                    tableOf.apply(earlier.isKnown(variable) ? earlier : now),
                    each.getValue(),
                    width,
                    isLeft ? Optional.of(colourOf(variable)) : Optional.empty());
            all.inset(sketch.shapes(), new Point(0, top), 1);
            top += height + 10;
        }
        return all.picture(width + INDEXES, top);
    }

    private void heading(Sketch sketch, int variable, Snapshot now) {
        String name = NAME.clip(calls.log().copy().variables().get(variable), LEAST_WIDTH / 2);
        Point after = new Point(INDEXES + NAME.width(name) + 10, HEADING / 2);
        sketch.write(name, new Point(INDEXES, HEADING / 2), NAME, Role.TEXT);
        if (history.isEverLeftChanged(variable)) {
            sketch.disc(after, 4.5, colourOf(variable));
        }
        boolean isCut = now.isLost(variable)
                || now.rowCount(variable) > requireNonNull(rooms.get(variable)).shownRows();
        sketch.write(isCut ? "…" : "", after.plus(12, 0), NAME, Role.MUTED);
    }

    /** Returns the height of the whole variable. A row that is too long for the width goes on in the next line. */
    private double cells(
            Sketch sketch, StateTable table, StateTable earlier, Room room, double width, Optional<Role> frame) {
        int columns = room.shownColumns();
        int perLine = room.isGrid() ? columns : Math.max(1, (int) ((width - INDEXES) / room.cell()));
        int firstRow = room.grows() ? Math.max(0, table.rows().size() - room.shownRows()) : 0;
        int firstColumn = room.isGrid() ? 0 : Math.max(0, table.columnsInUse() - columns);
        boolean hasIndexes = columns > 1 && !table.isUnordered();
        double line = CELL + (hasIndexes && !room.isGrid() ? INDEXES - 3 : 0);
        double top = HEADING + (hasIndexes ? INDEXES - 5 : 0);
        for (int at = 0; at < room.shownRows() * columns; at++) {
            int row = firstRow + at / columns;
            int column = firstColumn + at % columns;
            int down = at / perLine;
            Box box = new Box(INDEXES + at % perLine * room.cell(), top + down * line, room.cell(), CELL);
            boolean differs = table.differsFrom(earlier, row, column);
            table.cell(row, column).ifPresent(cell -> cell(sketch, cell, box, differs));
            if (differs) {
                frame.ifPresent(colour ->
                        sketch.outline(new Box(box.x() + 2, box.y() + 2, box.width() - 4, CELL - 4), colour, 2.5));
            }
            if (hasIndexes
                    && (room.isGrid()
                            ? row == firstRow
                            : table.cell(row, column).isPresent())) {
                sketch.centre(Integer.toString(column), new Point(box.centre().x(), box.y() - 6), INDEX, Role.MUTED);
            }
            if (table.isGrid() && column == 0 && row < table.rows().size()) {
                sketch.write(
                        Integer.toString(row),
                        new Point(box.x() - 3, box.centre().y()),
                        INDEX,
                        Shape.Anchor.END,
                        Role.MUTED);
            }
            if (at % columns == columns - 1 && table.cell(row, column + 1).isPresent()) {
                sketch.write(
                        "…", new Point(box.x() + box.width() + 1, box.centre().y()), INDEX, Role.MUTED);
            }
        }
        int lines = (room.shownRows() * columns + perLine - 1) / perLine;
        return top + (lines - 1) * line + CELL;
    }

    /** A cell that holds nothing in particular is pale, so that a board stands out. */
    private void cell(Sketch sketch, String cell, Box box, boolean differs) {
        String text = textOf(cell);
        boolean isBlank = cell.equals(String.valueOf(TracerText.FALSE))
                || Set.of("0", ".", "-1", " ", "None", "null").contains(text);
        sketch.block(box, 0, Role.BORDER);
        sketch.block(
                new Box(box.x() + 0.7, box.y() + 0.7, box.width() - 1.4, CELL - 1.4),
                0,
                differs ? Role.OTHER_PIECE : isBlank ? Role.BACKGROUND : Role.SURFACE);
        if (isTruth(cell) && !isBlank) {
            sketch.disc(box.centre(), 7, Role.PATH);
        }
        FontSpec font = VALUE.fitting(text, Math.max(box.width() - 6, 0.65 * VALUE.width(text)));
        sketch.centre(font.clip(text, box.width() - 5), box.centre(), font, isBlank ? Role.OUTLINE : Role.TEXT);
    }
}
