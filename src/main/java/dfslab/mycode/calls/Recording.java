package dfslab.mycode.calls;

import static java.util.Objects.requireNonNull;

import dfslab.puzzle.Contest;
import dfslab.puzzle.Question;
import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.SearchRoot;
import dfslab.search.State;
import dfslab.search.Step;
import dfslab.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The calls of a program's search, in ten bytes each. A call is known by its number, from 0 in the order of entry, so the calls
 * within it are those up to its {@link #end}. A {@code Path} of such numbers is called a stack here.
 */
public final class Recording {
    /** The move of an outermost call that stands where the search begins. */
    static final int STAYS = -2;

    /** What the rules make of a call's path. */
    enum Standing {
        LEGAL,
        SOLUTION,
        /** Its own move is the first that breaks them. */
        ILLEGAL,
        ASTRAY
    }

    private static final Standing[] STANDINGS = Standing.values();

    private final Contest contest;
    private final Guess guess;
    private final int[] ends;
    private final char[] lines;
    private final BitSet callingLines = new BitSet();
    private final byte[] values;
    private final byte[] moves;
    private final byte[] standings;
    private final int[] starts;
    private final List<Contest.Case> cases;
    private final Map<Question, SearchRoot> rules = new HashMap<>();

    /** The calls that never returned, from the outermost on. */
    private final List<Integer> unfinished = new ArrayList<>();

    public Recording(Guess guess, Contest contest, List<Question> questions, Progress progress) {
        this.guess = guess;
        this.contest = contest;
        int size = guess.excerpt().calls();
        ends = new int[size];
        lines = new char[size];
        values = new byte[2 * size];
        moves = new byte[size];
        standings = new byte[size];
        guess.excerpt().log().read(new Filling(), progress);
        unfinished.forEach(call -> ends[call] = size);
        starts = IntStream.iterate(0, call -> call < size, this::end).toArray();
        cases = contest.casesOf(
                IntStream.of(starts)
                        .mapToObj(call -> new Contest.Start(place(call), line(call)))
                        .toList(),
                questions,
                end() == CallLog.End.WHOLE && unfinished.isEmpty());
        for (int index = 0; index < starts.length; index++) {
            progress.report(Progress.UNKNOWN);
            Question question = cases.get(index).question();
            State root = rules.computeIfAbsent(question, asked -> asked.byHand().root())
                    .state();
            int origin = contest.origin(question);
            judge(
                    starts[index],
                    place(starts[index]) == origin ? STAYS : contest.move(origin, place(starts[index])),
                    root);
        }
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

    @SuppressWarnings("EnumOrdinal") // Five million references would take four times the room.
    private void judge(int call, int move, @Nullable State before) {
        State state = move == STAYS ? before : Guess.after(before, move);
        moves[call] = (byte) move;
        standings[call] = (byte) (before == null
                        ? Standing.ASTRAY
                        : state == null ? Standing.ILLEGAL : state.isSolution() ? Standing.SOLUTION : Standing.LEGAL)
                .ordinal();
        for (int child = call + 1; child < end(call); child = end(child)) {
            judge(child, contest.move(place(call), place(child)), state);
        }
    }

    private int place(int call) {
        return guess.vertex().numbering().placeOf().applyAsInt(values[2 * call], values[2 * call + 1]);
    }

    public int size() {
        return ends.length;
    }

    public String function() {
        return guess.excerpt().log().probe().function();
    }

    public Vertex vertex() {
        return guess.vertex();
    }

    public CallLog.End end() {
        return guess.excerpt().end();
    }

    /** The number of the first call that is not within this one. */
    int end(int call) {
        return ends[call];
    }

    Contest contest() {
        return contest;
    }

    /** The line that makes a call. */
    public int line(int call) {
        return lines[call];
    }

    public boolean callsFrom(int line) {
        return callingLines.get(line);
    }

    int move(int call) {
        return moves[call];
    }

    Standing standing(int call) {
        return STANDINGS[standings[call]];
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

    private int startIndexOf(int call) {
        int found = Arrays.binarySearch(starts, call);
        return found >= 0 ? found : -found - 2;
    }

    /** A recording that ends early is still whole for the cases before its last. */
    public boolean hasAllOf(Contest.Case asked) {
        return end() == CallLog.End.WHOLE || cases.get(cases.size() - 1).number() > asked.number();
    }

    Contest.Case caseOf(int call) {
        return cases.get(startIndexOf(call));
    }

    /** The true rules of the case that a call works on. */
    SearchRoot rulesOf(int call) {
        return requireNonNull(rules.get(caseOf(call).question()));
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

    /** The path on the board, as far as its moves have names. */
    Path pathOf(Path stack) {
        return Path.of(IntStream.concat(
                        rulesOf(stack.get(0)).path().stream(),
                        stack.stream()
                                .map(this::move)
                                .filter(move -> move != STAYS)
                                .takeWhile(move -> move != Contest.NONE))
                .toArray());
    }

    /** That path in the puzzle's notation. A question mark is where it leaves the board. */
    public String textOf(Path stack) {
        Path path = pathOf(stack);
        String text = path.isEmpty()
                ? "-"
                : caseOf(stack.get(0)).question().notation().path(path);
        return stack.stream().anyMatch(call -> move(call) == Contest.NONE) ? text + " ?" : text;
    }

    /** Such as {@code dfs(x=3, y=2)}. */
    public String labelOf(int call) {
        return function() + "(" + vertex().describe(values[2 * call], values[2 * call + 1]) + ")";
    }

    /** The search's own call for the longest legal beginning of a stack's path. */
    Call legalPartOf(Path stack) {
        return rulesOf(stack.get(0)).followAsFarAsAllowed(pathOf(stack));
    }

    /** For a stack whose last call is {@link Standing#ILLEGAL}. */
    Message whyIllegal(Path stack) {
        return contest.whyIllegal(caseOf(stack.get(0)).question(), legalPartOf(stack), move(stack.last()));
    }

    /** Tells of each entry and each return, in order. */
    public void replay(BiConsumer<Step.Kind, String> step) {
        IntStream.of(starts).forEach(start -> replay(Path.of(start), step));
    }

    private void replay(Path stack, BiConsumer<Step.Kind, String> step) {
        String text = textOf(stack);
        step.accept(Step.Kind.ENTER, text);
        for (int child : children(stack.last())) {
            replay(stack.plus(child), step);
        }
        if (returns(stack.last())) {
            step.accept(Step.Kind.LEAVE, text);
        }
    }
}
