package dfslab.mycode.calls;

import dfslab.puzzle.Counter;
import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.search.Outcome;
import dfslab.search.Path;
import dfslab.search.Refusal;
import dfslab.search.SearchRoot;
import dfslab.search.State;
import dfslab.search.Step;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * A recording as a question, so that it is played, counted and drawn like any search. Its moves are the numbers of the calls,
 * which rise in the program's own order. A call that returns at once from an illegal move is a refusal.
 *
 * @param board what is shown before the first call
 * @param calls empty while there is nothing to show
 */
public record RecordedSearch(Question board, Optional<Recording> calls) implements Question {
    private enum Returned implements Refusal {
        AT_ONCE
    }

    private static final int OUTSIDE = -1;

    /** A call, or with {@link #OUTSIDE} the program around the outermost ones. */
    private final class Node implements State {
        private final int call;
        private final int[] children;

        Node(int call) {
            this.call = call;
            children = calls.isEmpty()
                    ? new int[0]
                    : call == OUTSIDE ? calls.get().starts() : calls.get().children(call);
        }

        @Override
        public int candidateCount() {
            return children.length;
        }

        @Override
        public int candidate(int index) {
            return children[index];
        }

        @Override
        public int indexOf(int child) {
            return Math.max(-1, Arrays.binarySearch(children, child));
        }

        @Override
        public Outcome attempt(int child) {
            Recording all = calls.orElseThrow();
            return all.standing(child) == Recording.Standing.ILLEGAL && !all.goesOn(child) && all.returns(child)
                    ? Returned.AT_ONCE
                    : new Node(child);
        }

        @Override
        public boolean isSolution() {
            return call != OUTSIDE && calls.orElseThrow().standing(call) == Recording.Standing.SOLUTION;
        }

        /** The program's own marks are not recorded. */
        @Override
        public BitSet visited(int index) {
            return new BitSet();
        }
    }

    @Override
    public SearchRoot root() {
        return new SearchRoot(new Node(OUTSIDE), Path.EMPTY, false);
    }

    /** The line that has made a step's call; 0 before the first. */
    public int lineOf(Step step) {
        Path stack = step.path();
        return stack.isEmpty() ? 0 : calls.orElseThrow().line(stack.last());
    }

    /** Whether the step is that of a call for an illegal move. */
    public boolean breaksRules(Step step) {
        return step.kind() == Step.Kind.REFUSE
                || (step.kind() == Step.Kind.ENTER
                        && calls.orElseThrow().standing(step.call().move()) == Recording.Standing.ILLEGAL);
    }

    /** Whether the step enters a call beyond an illegal move. */
    public boolean isAstray(Step step) {
        return step.kind() == Step.Kind.ENTER
                && calls.orElseThrow().standing(step.call().move()) == Recording.Standing.ASTRAY;
    }

    @Override
    public PuzzleType type() {
        return board.type();
    }

    @Override
    public Tactics tactics() {
        return Tactics.NONE;
    }

    /** What has happened cannot be steered. */
    @Override
    public Question with(Tactics tactics) {
        return this;
    }

    @Override
    public Question unfiltered() {
        return this;
    }

    @Override
    public boolean isSmall() {
        return true;
    }

    @Override
    public Counter counter() {
        return progress -> BigInteger.valueOf(calls.map(Recording::solutions).orElse(0));
    }

    @Override
    public Notation notation() {
        return new CallNotation(calls);
    }

    @Override
    public Narrator narrator() {
        return new CallNarrator(calls);
    }
}
