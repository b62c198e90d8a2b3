package dfslab.mycode.recursion;

import dfslab.engine.text.Numbers;
import dfslab.mycode.log.Values;
import dfslab.mycode.tracer.TracerText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * One variable at one moment, as cells.
 *
 * @param rows one row, unless it is a grid
 * @param isUnordered whether it is a set or a map, whose items have no places of their own
 *
 */
record StateTable(List<List<String>> rows, boolean isGrid, boolean isUnordered) {
    /** Arrays are often made longer than they are used. One of up to this length is still shown whole. */
    private static final int LONGEST_UNTRIMMED = 12;

    static StateTable of(Snapshot state, int variable) {
        List<String> texts = state.rowsOf(variable);
        List<List<String>> rows = texts.stream().map(Values::items).toList();
        // A list of strings of one length is a board, as in a maze.
        boolean isBoard = !state.isGrid(variable)
                && rows.size() == 1
                && texts.get(0).startsWith("[")
                && rows.get(0).size() > 2
                && rows.get(0).stream()
                        .allMatch(item -> Values.isText(item)
                                && item.length() > 4
                                && item.length() == rows.get(0).get(0).length());
        return new StateTable(
                isBoard
                        ? rows.get(0).stream().map(Values::items).toList()
                        : rows.stream().map(StateTable::withoutRest).toList(),
                isBoard || state.isGrid(variable),
                !state.isGrid(variable) && texts.stream().anyMatch(text -> text.startsWith("{")));
    }

    /** Each row of a grid as one cell. */
    static StateTable ofWholeRows(Snapshot state, int variable) {
        return new StateTable(
                state.isGrid(variable)
                        ? state.rowsOf(variable).stream().map(List::of).toList()
                        : List.of(),
                true,
                false);
    }

    private static boolean endsInRest(List<String> row) {
        return row.size() > 1 && row.get(row.size() - 1).charAt(0) == TracerText.REST;
    }

    /** The cell before the mark repeats, and is written out as far as a picture could show it. */
    private static List<String> withoutRest(List<String> row) {
        if (!endsInRest(row)) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.subList(0, row.size() - 1));
        int length = (int) Math.min(
                StateDrawing.MOST_CELLS + cells.size(),
                Numbers.parse(row.get(row.size() - 1).substring(1)).orElse(0));
        cells.addAll(Collections.nCopies(Math.max(0, length - cells.size()), cells.get(cells.size() - 1)));
        return cells;
    }

    private static int inUse(List<?> items) {
        int used = items.size();
        while (items.size() > LONGEST_UNTRIMMED
                && used > 0
                && items.get(used - 1).equals(items.get(items.size() - 1))) {
            used--;
        }
        return used + 1 >= items.size() ? items.size() : used;
    }

    int rowsInUse() {
        return inUse(rows);
    }

    int columnsInUse() {
        return rows.stream().mapToInt(StateTable::inUse).max().orElse(0);
    }

    Optional<String> cell(int row, int column) {
        return row < rows.size() && column < rows.get(row).size()
                ? Optional.of(rows.get(row).get(column))
                : Optional.empty();
    }

    boolean differsFrom(StateTable earlier, int row, int column) {
        if (isUnordered && earlier.rows.size() == 1) {
            return cell(row, column)
                    .filter(item -> !earlier.rows.get(0).contains(item))
                    .isPresent();
        }
        return !cell(row, column).equals(earlier.cell(row, column));
    }
}
