package dfslab.puzzle;

import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.SearchRoot;
import dfslab.search.State;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds solutions by their numbers in the order of the search, without searching. It follows the rules down from the root, and
 * at each call passes over the moves whose {@link Branch}es hold only earlier solutions. Its methods throw {@link NoIndex}.
 */
public final class ResultIndex {
    /** A call on the way down. Its solutions have the numbers from {@code first} to before {@code end}. */
    private static final class Frame {
        final Call call;
        final Branch branch;
        final BigInteger first;
        /** Null at the top, where it would take a count of its own. */
        final @Nullable BigInteger end;
        /** The number of the first solution of the candidate whose turn it is. */
        BigInteger next;

        int turn;

        Frame(Call call, Branch branch, BigInteger first, @Nullable BigInteger end) {
            this.call = call;
            this.branch = branch;
            this.first = first;
            this.end = end;
            next = call.state().isSolution() ? first.add(BigInteger.ONE) : first;
        }
    }

    private final Deque<Frame> stack = new ArrayDeque<>();
    private final Progress progress;

    public ResultIndex(Question question, Progress progress) {
        if (question.tactics().isFaulty()) {
            throw new NoIndex();
        }
        this.progress = progress;
        SearchRoot root = question.withPruning(Set.of()).root();
        Path prefix = question.tactics().prefix();
        if (Solver.plainZero(question).isEmpty()) {
            root.follow(prefix.isEmpty() ? root.path() : prefix)
                    .ifPresent(call ->
                            stack.push(new Frame(call, question.counter().branch(progress), BigInteger.ONE, null)));
        }
    }

    /** The solution with a number from 1, or null if there are fewer. Numbers must not fall, and near ones cost little. */
    public @Nullable Path get(BigInteger number) {
        for (Frame frame = stack.peek(); frame != null; frame = stack.peek()) {
            if (frame.call.state().isSolution() && number.equals(frame.first)) {
                return frame.call.path();
            }
            Frame child = frame.end != null && number.compareTo(frame.end) >= 0 ? null : nextChild(frame);
            if (child == null) {
                stack.pop();
            } else if (number.compareTo(frame.next) < 0) {
                stack.push(child);
            }
        }
        return null;
    }

    /** The number of a path that is a solution. */
    public static BigInteger rank(Question question, Path solution, Progress progress) {
        ResultIndex index = new ResultIndex(question, progress);
        Frame frame = index.stack.getFirst();
        while (frame.call.depth() < solution.length()) {
            Frame child = Objects.requireNonNull(index.nextChild(frame));
            frame = solution.startsWith(child.call.path()) ? child : frame;
        }
        return frame.first;
    }

    private @Nullable Frame nextChild(Frame frame) {
        while (frame.turn < frame.call.state().candidateCount()) {
            int turn = frame.turn++;
            if (frame.call.attempt(turn) instanceof State state) {
                Branch branch = frame.branch.into(frame.call.state().candidate(turn), progress);
                BigInteger first = frame.next;
                frame.next = first.add(branch.size(progress));
                return new Frame(frame.call.child(turn, state), branch, first, frame.next);
            }
        }
        return null;
    }
}
