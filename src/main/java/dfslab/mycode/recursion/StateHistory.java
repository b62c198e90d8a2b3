package dfslab.mycode.recursion;

import dfslab.engine.search.Progress;
import dfslab.mycode.log.CallLog;
import dfslab.mycode.log.CallTree;
import dfslab.mycode.log.IntList;
import dfslab.mycode.tracer.Tracer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The state at any record of a log, and which calls leave it changed. Snapshots are kept at intervals, and the rest is read again. */
final class StateHistory {
    private static final int LEAST_BYTES_APART = 32 << 10;

    /** So that the snapshots take a small part of the log's size, however many rows there are. */
    private static final int BYTES_APART_PER_ROW = 256;

    private final CallLog log;
    private final IntList offsets = new IntList();
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final List<BitSet> leftChanged;
    private final BitSet changes = new BitSet();
    private final BitSet collections = new BitSet();
    private final Snapshot last;

    /** Whether a variable has ever held an object or a pointer, whose contents are not recorded. */
    private boolean hasHiddenParts;

    StateHistory(CallTree calls, Progress progress) {
        log = calls.log();
        leftChanged = log.copy().variables().stream().map(any -> new BitSet()).toList();
        offsets.add(Tracer.FIRST_RECORD);
        snapshots.add(new Snapshot(log));
        Pass pass = new Pass(calls.depth());
        calls.read(pass, progress);
        last = pass.state.now();
    }

    private final class Pass implements CallLog.Listener {
        private final StateHashes state = new StateHashes(log);
        private final IntList stack = new IntList();

        /** For each variable, its hash when each call on the stack was entered, and whether it was known then. */
        private final long[][] onEntry;

        private final List<BitSet> wasKnown =
                leftChanged.stream().map(any -> new BitSet()).toList();
        private final long[] first = new long[leftChanged.size()];
        private final BitSet met = new BitSet();
        private int calls;
        private int nextSnapshot;

        Pass(int depth) {
            onEntry = new long[leftChanged.size()][depth];
        }

        @Override
        public void enter(int depth, int at) {
            stack.add(calls++);
            for (int variable = 0; variable < first.length; variable++) {
                onEntry[variable][depth] = state.of(variable);
                wasKnown.get(variable).set(depth, state.now().isKnown(variable));
            }
            look(at);
        }

        @Override
        public void leave(int at) {
            int call = stack.removeLast();
            for (int variable = 0; variable < first.length; variable++) {
                if (onEntry[variable][stack.size()] != state.of(variable)
                        && wasKnown.get(variable).get(stack.size())
                        && state.now().isKnown(variable)) {
                    leftChanged.get(variable).set(call);
                }
            }
            look(at);
        }

        @Override
        public void other(int at) {
            state.apply(at);
            hasHiddenParts = hasHiddenParts || log.hasIdentity(at);
            if (log.kind(at) == Tracer.ROW && log.length(at) > 0 && "[({\"'".indexOf(log.letter(at, 0)) >= 0) {
                collections.set(log.small(at));
            }
        }

        private void look(int at) {
            for (int variable = changes.nextClearBit(0);
                    variable < first.length;
                    variable = changes.nextClearBit(variable + 1)) {
                if (state.now().isKnown(variable)) {
                    first[variable] = met.get(variable) ? first[variable] : state.of(variable);
                    met.set(variable);
                    changes.set(variable, first[variable] != state.of(variable));
                }
            }
            if (at >= nextSnapshot) {
                offsets.add(at);
                snapshots.add(state.now().copy());
                int rows = IntStream.range(0, first.length)
                        .map(state.now()::rowCount)
                        .sum();
                nextSnapshot = at + Math.max(LEAST_BYTES_APART, BYTES_APART_PER_ROW * rows);
            }
        }
    }

    /** The state before a record. */
    Snapshot at(int offset) {
        int index = offsets.lastAtMost(offset);
        Snapshot state = snapshots.get(index).copy();
        for (int at = offsets.get(index); at < offset; at = log.next(at)) {
            state.apply(at);
        }
        return state;
    }

    /** The variables that ever change, the collections first. */
    List<Integer> changing() {
        return changes.stream()
                .boxed()
                .sorted(Comparator.comparing(variable -> !collections.get(variable)))
                .toList();
    }

    /** The variables that have become too large to be followed. */
    List<Integer> lost() {
        return IntStream.range(0, last.variables()).filter(last::isLost).boxed().toList();
    }

    /** Whether the log has all that the variables have held. */
    boolean isWhole() {
        return !hasHiddenParts && lost().isEmpty();
    }

    /** A counter or a best answer is meant to stay changed, so only a collection counts. */
    boolean isLeftChanged(int variable, int call) {
        return collections.get(variable) && leftChanged.get(variable).get(call);
    }

    boolean isEverLeftChanged(int variable) {
        return collections.get(variable) && !leftChanged.get(variable).isEmpty();
    }
}
