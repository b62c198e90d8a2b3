package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * A line of a list or a matrix, cut into cells. A cell may be empty, but the last one is not.
 *
 * @param mark what follows the first cell
 * @param weighted whether the line had weights or attributes that are not among the cells
 * @param fault why the line is no data. That is no matter if it turns out to be a heading.
 */
public record Row(int line, List<String> cells, Mark mark, boolean weighted, Optional<BadInput> fault) {
    public enum Mark {
        NONE,
        COLON,
        /** The row is an edge, of no stated direction. */
        PAIR,
        DASH,
        /** The first cell leads to the others, one way. */
        ARROW
    }

    Row(int line, List<String> cells, Mark mark) {
        this(line, withoutEmptyEnd(cells), mark, false, Optional.empty());
    }

    private static List<String> withoutEmptyEnd(List<String> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return cells.subList(0, width);
    }

    Row withWeights(boolean any) {
        return new Row(line, cells, mark, weighted || any, fault);
    }

    Row faulty(BadInput why) {
        return new Row(line, cells, mark, weighted, Optional.of(why));
    }

    Row with(List<String> others) {
        return new Row(line, others, mark, weighted, fault);
    }

    void check() {
        if (fault.isPresent()) {
            throw fault.get();
        }
    }

    int width() {
        return cells.size();
    }

    /** The cell at an index, or an empty one past the end. */
    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    /** The cell at an index as a whole number, or -1. */
    long number(int index) {
        return GraphBuilder.isWhole(cell(index)) ? Long.parseLong(cell(index)) : -1;
    }

    boolean isNumbers() {
        return mark == Mark.NONE && fault.isEmpty() && cells.stream().allMatch(GraphBuilder::isWhole);
    }

    List<String> from(int column) {
        return cells.subList(Math.min(column, width()), width());
    }

    BadInput complaint(String key, Object... arguments) {
        return new BadInput(key, arguments).atLine(line);
    }

    Message note(String key) {
        return Message.of(key, Integer.toString(line));
    }

    /** A message that names this row's line. */
    Message says(String key, Object... arguments) {
        return Message.of("input.line", Integer.toString(line), Message.of(key, arguments));
    }

    /** Runs a step of reading, whose complaints then name this row's line. */
    void read(Runnable step) {
        new Lines.Line(line, "").read(step);
    }
}
