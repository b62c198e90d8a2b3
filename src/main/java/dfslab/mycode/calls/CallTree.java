package dfslab.mycode.calls;

import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The calls of one function, in eight bytes each. A call is known by its number, from 0 in the order of entry, so the calls
 * within it are those up to its {@link #end(int)}. A {@code Path} of such numbers is called a stack here.
 */
public sealed class CallTree permits Recording {
    private final Guess guess;
    private final int[] ends;
    private final char[] lines;
    private final BitSet callingLines = new BitSet();
    private final byte[] values;
    private final int[] starts;

    /** The calls that never returned, from the outermost on. */
    private final List<Integer> unfinished = new ArrayList<>();

    CallTree(Guess guess, Progress progress) {
        this.guess = guess;
        int size = guess.excerpt().calls();
        ends = new int[size];
        lines = new char[size];
        values = new byte[2 * size];
        guess.excerpt().log().read(new Filling(), progress);
        unfinished.forEach(call -> ends[call] = size);
        starts = IntStream.iterate(0, call -> call < size, call -> ends[call]).toArray();
    }

    /** Keeps the calls that an exception has left among the unfinished, until the program shows that it has gone on. */
    private final class Filling implements CallLog.Listener {
        private int calls;
        private int open;

        @Override
        public void enter(int depth, int line, byte[] all) {
            forgetThrown();
            lines[calls] = (char) line;
            callingLines.set(line);
            values[2 * calls] = all[guess.vertex().first()];
            values[2 * calls + 1] = all[guess.vertex().second()];
            unfinished.add(calls++);
            open++;
        }

        @Override
        public void leave(boolean thrown) {
            ends[unfinished.get(--open)] = calls;
            if (!thrown) {
                forgetThrown();
            }
        }

        private void forgetThrown() {
            while (unfinished.size() > open) {
                unfinished.remove(unfinished.size() - 1);
            }
        }
    }

    int place(int call) {
        return guess.vertex().numbering().placeOf().applyAsInt(values[2 * call], values[2 * call + 1]);
    }

    /** Every recorded value of the vertex, as the program has it. */
    IntStream values() {
        return IntStream.range(0, values.length).map(at -> values[at]);
    }

    /** Whether a stack holds one place twice. */
    public boolean circles(Path stack) {
        return stack.stream().map(this::place).distinct().count() < stack.length();
    }

    public int size() {
        return ends.length;
    }

    public String function() {
        return guess.excerpt().function();
    }

    public Vertex vertex() {
        return guess.vertex();
    }

    /** Whether the calls match the board so well that they may be blamed for what they seem to do on it. */
    public boolean looksLikeSearch() {
        return guess.isCertain();
    }

    public CallLog.End end() {
        return guess.excerpt().end();
    }

    /** The number of the first call that is not within this one. */
    int end(int call) {
        return ends[call];
    }

    /** The line that makes a call. */
    public int line(int call) {
        return lines[call];
    }

    public boolean callsFrom(int line) {
        return callingLines.get(line);
    }

    boolean goesOn(int call) {
        return end(call) > call + 1;
    }

    boolean returns(int call) {
        return end(call) < size() || !unfinished.contains(call);
    }

    /** The calls that were under way when the recording ended. */
    public Path lastStack() {
        return Path.of(unfinished.stream().mapToInt(Integer::intValue).toArray());
    }

    /** The outermost calls, in an array that must not be changed. */
    int[] starts() {
        return starts;
    }

    int[] children(int call) {
        int count = 0;
        for (int child = call + 1; child < end(call); child = end(child)) {
            count++;
        }
        int[] children = new int[count];
        for (int index = 0; index < count; index++) {
            children[index] = index == 0 ? call + 1 : end(children[index - 1]);
        }
        return children;
    }

    int startIndexOf(int call) {
        int found = Arrays.binarySearch(starts, call);
        return found >= 0 ? found : -found - 2;
    }

    Path stackOf(int call) {
        Path stack = Path.of(starts[startIndexOf(call)]);
        while (stack.last() != call) {
            int child = stack.last() + 1;
            while (end(child) <= call) {
                child = end(child);
            }
            stack = stack.plus(child);
        }
        return stack;
    }

    /** Such as {@code dfs(x=3, y=2)}. */
    public String labelOf(int call) {
        return function() + "(" + vertex().describe(values[2 * call], values[2 * call + 1]) + ")";
    }
}
