package dfslab.mycode.calls;

import dfslab.engine.question.Labels;
import dfslab.engine.question.Question;
import dfslab.engine.question.Search;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;

/**
 * A recording as a search, so that it is played, counted and drawn like any other. Its moves are the numbers of the calls,
 * which rise in the program's own order. A call that returns at once from an illegal move is a refusal.
 *
 * @param board what is shown before the first call
 * @param calls empty while there is nothing to show
 */
public record RecordedSearch(Question board, Optional<Recording> calls) implements Search {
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
    public boolean isSmall() {
        return true;
    }

    @Override
    public Labels labels() {
        return new CallLabels(calls);
    }

    @Override
    public Message title() {
        return board.title();
    }

    @Override
    public Message sentence(Step step) {
        return calls.map(all -> new CallNarrator(all).tell(step)).orElse(Message.of("code.ready-none"));
    }

    /** A path may be reached many times, so the calls that hold a solution are not numbered. */
    @Override
    public Message sentence(Position position, Optional<BigInteger> count) {
        Step step = position.step();
        return step.kind() != Step.Kind.READY && Walk.next(step) == null
                ? sentence(step).then(Message.of("code.last-step"))
                : sentence(step);
    }
}
