package dfslab.engine.solve;

import dfslab.engine.question.Branch;
import dfslab.engine.question.NoIndex;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds solutions by their numbers in the order of the search, without searching. It follows the rules down from the root, and
 * at each call passes over the moves whose {@link Branch}es hold only earlier solutions. It stays where it was last, so an
 * answer near the one before costs little. It belongs to one thread at a time, and its methods throw {@link NoIndex}.
 */
public final class ResultIndex {
    /** The solutions that begin with a path: how many come before them, and how many they are. */
    public record Span(BigInteger before, BigInteger size) {
        public BigInteger last() {
            return before.add(size);
        }

        boolean holds(BigInteger number) {
            return number.compareTo(before) > 0 && number.compareTo(last()) <= 0;
        }
    }

    /** A call on the way down. */
    private static final class Frame {
        final Call call;
        final Branch branch;
        final BigInteger before;

        /** The spans of the candidates that have been looked at, in their order. */
        final List<Span> spans = new ArrayList<>();

        /** The branch of the last of those. The others are dropped, since each may hold a diagram. */
        Branch newest = Branch.NONE;

        Frame(Call call, Branch branch, BigInteger before) {
            this.call = call;
            this.branch = branch;
            this.before = before;
        }

        Span spanOf(int turn, Progress progress) {
            while (spans.size() <= turn) {
                Branch next = branchOf(spans.size(), progress);
                spans.add(new Span(
                        spans.isEmpty()
                                ? own().last()
                                : spans.get(spans.size() - 1).last(),
                        next.size(progress)));
                newest = next;
            }
            return spans.get(turn);
        }

        Span own() {
            return new Span(before, call.state().isSolution() ? BigInteger.ONE : BigInteger.ZERO);
        }

        Frame child(int turn, Progress progress) {
            Span span = spanOf(turn, progress);
            Branch kept = turn == spans.size() - 1 ? newest : Branch.NONE;
            return new Frame(
                    call.child(turn, (State) call.attempt(turn)),
                    kept.equals(Branch.NONE) ? branchOf(turn, progress) : kept,
                    span.before());
        }

        private Branch branchOf(int turn, Progress progress) {
            newest = Branch.NONE;
            return call.attempt(turn) instanceof State
                    ? branch.into(call.state().candidate(turn), progress)
                    : Branch.NONE;
        }
    }

    /** From the deepest call up. It is empty if there is plainly no solution. */
    private final Deque<Frame> stack = new ArrayDeque<>();

    private final SearchRoot root;

    public ResultIndex(Question question, Progress progress) {
        if (question.tactics().isFaulty()) {
            throw new NoIndex();
        }
        root = question.withPruning(Set.of()).root();
        Path prefix = question.tactics().prefix();
        if (Solver.plainZero(question).isEmpty()) {
            root.follow(prefix.isEmpty() ? root.path() : prefix)
                    .ifPresent(call -> stack.push(
                            new Frame(call, Solver.counterOf(question).branch(progress), BigInteger.ZERO)));
        }
    }

    /** The solution with a number from 1, or null if there are fewer. */
    public @Nullable Path get(BigInteger number, Progress progress) {
        climbUntil((frame, span) -> span.holds(number), progress);
        for (Frame frame = stack.peek(); frame != null; frame = stack.peek()) {
            if (frame.own().holds(number)) {
                return frame.call.path();
            }
            int turn = 0;
            while (turn < frame.call.state().candidateCount()
                    && !frame.spanOf(turn, progress).holds(number)) {
                turn++;
            }
            if (turn == frame.call.state().candidateCount()) {
                break;
            }
            stack.push(frame.child(turn, progress));
        }
        return null;
    }

    /** Where the solutions that begin with a path are, or would be. Each of its moves must be a candidate. */
    public Span spanOf(Path path, Progress progress) {
        if (stack.isEmpty()) {
            return new Span(BigInteger.ZERO, BigInteger.ZERO);
        }
        Path prefix = stack.getLast().call.path();
        if (path.length() <= prefix.length() || !path.startsWith(prefix)) {
            BigInteger all = stack.getLast().branch.size(progress);
            return prefix.startsWith(path)
                    ? new Span(BigInteger.ZERO, all)
                    : new Span(root.meetsEarlier(path, prefix) ? BigInteger.ZERO : all, BigInteger.ZERO);
        }
        climbUntil((frame, span) -> path.withoutLast().startsWith(frame.call.path()), progress);
        while (true) {
            Frame frame = stack.getFirst();
            int turn = frame.call.state().indexOf(path.get(frame.call.depth()));
            Span span = frame.spanOf(turn, progress);
            if (frame.call.depth() + 1 == path.length() || span.size().signum() == 0) {
                return span;
            }
            stack.push(frame.child(turn, progress));
        }
    }

    private void climbUntil(BiPredicate<Frame, Span> wanted, Progress progress) {
        while (stack.size() > 1) {
            Frame frame = stack.pop();
            if (wanted.test(frame, stack.getFirst().spanOf(frame.call.index(), progress))) {
                stack.push(frame);
                return;
            }
        }
    }
}
