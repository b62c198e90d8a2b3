package dfslab.mycode.calls;

import dfslab.engine.search.Progress;
import dfslab.mycode.tracer.Tracer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A few thousand calls of a log, to guess from: the first ones, and those near the top of the tree. */
public final class Excerpt {
    private static final int FIRST = 2_500;
    private static final int MOST = 5_000;
    private static final int SHALLOW = 3;

    /** @param caller its index in the excerpt, or -1 */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    record Entry(int caller, byte[] values) {}

    private final CallLog log;
    private final List<Entry> entries = new ArrayList<>();
    private final BitSet goesOn = new BitSet();
    private final int[] stack = new int[Tracer.DEEPEST];
    private final CallLog.End end;
    private int calls;

    public Excerpt(CallLog log, Progress progress) {
        this.log = log;
        end = log.read((depth, line, values) -> take(depth, values), progress);
    }

    private void take(int depth, byte[] values) {
        int caller = depth == 0 ? -1 : stack[depth - 1];
        if (caller >= 0) {
            goesOn.set(caller);
        }
        boolean kept = calls++ < FIRST || (depth < SHALLOW && entries.size() < MOST);
        stack[depth] = kept ? entries.size() : -1;
        if (kept) {
            entries.add(new Entry(caller, values.clone()));
        }
    }

    public String function() {
        return log.probe().function();
    }

    CallLog log() {
        return log;
    }

    List<Entry> entries() {
        return entries;
    }

    /** Whether an entry makes a call of its own. */
    boolean goesOn(int entry) {
        return goesOn.get(entry);
    }

    /** The number of calls in the whole log. */
    public int calls() {
        return calls;
    }

    public CallLog.End end() {
        return end;
    }
}
