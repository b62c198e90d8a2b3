package dfslab.mycode.recursion;

import dfslab.mycode.log.CallLog;
import dfslab.mycode.tracer.Tracer;
import java.util.Arrays;
import java.util.List;

/** A program's variables and its output, as far as a log has been read. A row is known by the offset of its record. */
final class Snapshot {
    private static final int UNSEEN = -1;

    private final CallLog log;
    private final int[] shapes;
    private final int[][] rows;
    private int printed;

    Snapshot(CallLog log) {
        this.log = log;
        shapes = new int[log.copy().variables().size()];
        Arrays.fill(shapes, UNSEEN);
        rows = new int[shapes.length][0];
    }

    Snapshot copy() {
        Snapshot copy = new Snapshot(log);
        System.arraycopy(shapes, 0, copy.shapes, 0, shapes.length);
        Arrays.setAll(copy.rows, variable -> rows[variable].clone());
        copy.printed = printed;
        return copy;
    }

    /** Takes in a record of any kind. */
    void apply(int at) {
        int small = log.small(at);
        int number = log.number(at);
        if (log.kind(at) == Tracer.PRINTED) {
            printed = (small << 16) | number;
        } else if (log.kind(at) == Tracer.SHAPE) {
            shapes[small] = number;
            rows[small] = Arrays.copyOf(rows[small], number == Tracer.LOST ? 0 : number == 0 ? 1 : number - 1);
        } else if (log.kind(at) == Tracer.ROW && number < rows[small].length) {
            rows[small][number] = at;
        }
    }

    int variables() {
        return shapes.length;
    }

    /** How many bytes have been printed. */
    int printed() {
        return printed;
    }

    boolean isKnown(int variable) {
        return shapes[variable] != UNSEEN && !isLost(variable);
    }

    /** Whether a variable has become too large to be followed. */
    boolean isLost(int variable) {
        return shapes[variable] == Tracer.LOST;
    }

    boolean isGrid(int variable) {
        return isKnown(variable) && shapes[variable] > 0;
    }

    int rowCount(int variable) {
        return rows[variable].length;
    }

    List<String> rowsOf(int variable) {
        return Arrays.stream(rows[variable])
                .mapToObj(at -> at == 0 ? "" : log.text(at))
                .toList();
    }
}
