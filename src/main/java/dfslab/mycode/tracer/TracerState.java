package dfslab.mycode.tracer;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Records the rows of a program's variables that have changed since they were last looked at. */
@SuppressWarnings("PatternMatchingInstanceof") // Java 8 has none.
final class TracerState {
    private static final int MOST_WATCHED_CELLS = 250_000;

    private final TracerText text = new TracerText();
    private final int[] shapes = new int[Tracer.MOST_SLOTS];

    /** For each row a copy, if it is an array of numbers, or else its text. */
    private final List<List<Object>> known = new ArrayList<>();

    TracerState() {
        Arrays.fill(shapes, -1);
        for (int slot = 0; slot < Tracer.MOST_SLOTS; slot++) {
            known.add(new ArrayList<>());
        }
    }

    void look(int slot, Object value) {
        List<?> items = value instanceof Object[]
                ? Arrays.asList((Object[]) value)
                : value instanceof List ? (List<?>) value : Collections.emptyList();
        Object first = items.isEmpty() ? null : items.get(0);
        boolean isGrid = first != null && (first.getClass().isArray() || first instanceof List);
        List<?> rows = isGrid ? items : Collections.singletonList(value);
        setShape(slot, rows.size() > Tracer.MOST_ROWS ? Tracer.LOST : isGrid ? rows.size() + 1 : 0);
        for (int row = 0; row < rows.size() && shapes[slot] != Tracer.LOST; row++) {
            if (!lookAtRow(slot, row, rows.get(row), MOST_WATCHED_CELLS / rows.size())) {
                setShape(slot, Tracer.LOST);
            }
        }
    }

    void lose(int slot) {
        setShape(slot, Tracer.LOST);
    }

    private void setShape(int slot, int shape) {
        if (shape != shapes[slot] && shapes[slot] != Tracer.LOST) {
            List<Object> rows = known.get(slot);
            rows.subList(Math.min(rows.size(), Math.max(0, shape - 1)), rows.size())
                    .clear();
            shapes[slot] = shape;
            Tracer.write(Tracer.SHAPE, slot, shape, TracerText.EMPTY);
        }
    }

    /** Returns false if the row is too large. */
    private boolean lookAtRow(int slot, int row, Object value, int mostCells) {
        boolean isNumbers = value != null && value.getClass().isArray() && !(value instanceof Object[]);
        if (isNumbers ? Array.getLength(value) > mostCells : !text.setRow(value)) {
            return false;
        }
        List<Object> rows = known.get(slot);
        Object key = isNumbers ? value : text.toArray();
        if (row < rows.size() && Objects.deepEquals(key, rows.get(row))) {
            return true;
        }
        if (isNumbers && !text.setRow(value)) {
            return false;
        }
        rows.subList(row, Math.min(rows.size(), row + 1)).clear();
        rows.add(row, isNumbers ? TracerText.part(value, 0, Array.getLength(value)) : key);
        Tracer.write(Tracer.ROW, slot, row, text);
        return true;
    }
}
