package dfslab.mycode.recursion;

import dfslab.mycode.log.CallLog;
import dfslab.mycode.tracer.Tracer;
import java.util.Arrays;

/** A hash of each of a program's variables, which is kept up to date while a log is read. */
final class StateHashes {
    private final CallLog log;
    private final Snapshot now;
    private final long[][] ofRows;
    private final long[] ofVariables;

    StateHashes(CallLog log) {
        this.log = log;
        now = new Snapshot(log);
        ofRows = new long[now.variables()][Tracer.MOST_ROWS];
        ofVariables = new long[now.variables()];
    }

    Snapshot now() {
        return now;
    }

    void apply(int at) {
        now.apply(at);
        int variable = log.small(at);
        if (log.kind(at) == Tracer.SHAPE) {
            Arrays.fill(ofRows[variable], now.rowCount(variable), Tracer.MOST_ROWS, 0);
            ofVariables[variable] =
                    Arrays.stream(ofRows[variable], 0, now.rowCount(variable)).sum();
        } else if (log.kind(at) == Tracer.ROW && log.number(at) < now.rowCount(variable)) {
            int row = log.number(at);
            // An empty list has no shape of its own: it is a grid only once it has a row.
            long hash = log.length(at) == 2 && log.letter(at, 0) == '[' && !now.isGrid(variable)
                    ? 0
                    : Fingerprints.mix(hashOf(at), row);
            ofVariables[variable] += hash - ofRows[variable][row];
            ofRows[variable][row] = hash;
        }
    }

    long of(int variable) {
        return ofVariables[variable];
    }

    long ofAll() {
        long all = 0;
        for (long hash : ofVariables) {
            all = Fingerprints.mix(all, hash);
        }
        return all;
    }

    /** The items of a set or a map may come in any order, so their hashes are added. */
    private long hashOf(int at) {
        if (log.length(at) == 0 || log.letter(at, 0) != '{') {
            return log.hash(at);
        }
        long sum = 1;
        long item = 0;
        for (int index = 1, depth = 1; index < log.length(at); index++) {
            byte letter = log.letter(at, index);
            depth += "[({".indexOf(letter) >= 0 ? 1 : "])}".indexOf(letter) >= 0 ? -1 : 0;
            boolean ends = depth == 0 || (depth == 1 && letter == ',');
            sum += ends ? item : 0;
            item = ends ? 0 : Fingerprints.mix(item, letter);
        }
        return sum + item;
    }
}
