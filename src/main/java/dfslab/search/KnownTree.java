package dfslab.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The part of a search tree that a {@link Census} had covered at one moment, and the ways to jump within it. */
public final class KnownTree {
    /** Walking this many steps costs about as much as a seek. */
    private static final int SHORT_WALK = 128;

    private final Subtree root;
    private final TallyTable table;
    private final Survey.Reach reach;

    KnownTree(Call root, TallyTable table, Survey.Reach reach) {
        this.root = new Subtree(root, Tally.ZERO, reach.known(), reach.edge().isEmpty());
        this.table = table;
        this.reach = reach;
    }

    public Subtree root() {
        return root;
    }

    public Tally known() {
        return root.size();
    }

    public Optional<Position> step(long number) {
        return number == 0
                ? Optional.of(new Position(Step.of(Step.Kind.READY, root.call()), Tally.ZERO))
                : seek(Tally::steps, number);
    }

    public Optional<Position> solution(long number) {
        return seek(Tally::solutions, number);
    }

    public Optional<Position> deadEnd(long number) {
        return seek(Tally::deadEnds, number);
    }

    /** The next solution, by walking if it is near and by seeking if it is not. */
    public Optional<Position> solutionAfter(Position position) {
        Position ahead = position.next();
        for (int walked = 0; ahead != null && walked < SHORT_WALK; walked++, ahead = ahead.next()) {
            if (ahead.step().kind() == Step.Kind.FOUND) {
                return Optional.of(ahead);
            }
        }
        return solution(position.tally().solutions() + 1);
    }

    /** The first step at which a figure of the tally reaches the target. */
    private Optional<Position> seek(ToLongFunction<Tally> figure, long target) {
        if (target < 1 || target > figure.applyAsLong(known())) {
            return Optional.empty();
        }
        Subtree subtree = root;
        descent:
        while (true) {
            Call call = subtree.call();
            if (figure.applyAsLong(subtree.entry().tally()) >= target) {
                return Optional.of(subtree.entry());
            }
            Tally passed = subtree.opened();
            if (figure.applyAsLong(passed) >= target) {
                return Optional.of(new Position(Step.of(Step.Kind.FOUND, call), passed));
            }
            for (int turn = 0; turn < call.state().candidateCount(); turn++) {
                Step step = Walk.tryCandidate(call, turn);
                Subtree child = step.kind() == Step.Kind.ENTER ? child(subtree, step.call(), passed) : null;
                passed = child == null ? passed.plus(Tally.REFUSE) : child.after();
                if (figure.applyAsLong(passed) >= target) {
                    if (child == null) {
                        return Optional.of(new Position(step, passed));
                    }
                    subtree = child;
                    continue descent;
                }
            }
            return Optional.of(new Position(Step.of(Step.Kind.LEAVE, call), subtree.after()));
        }
    }

    /** Numbers a step, if it lies in the known part. */
    public Optional<Position> locate(Step step) {
        List<Call> stack = step.call().stack();
        List<Subtree> spine = spine(stack);
        if (spine.size() < stack.size()) {
            return Optional.empty();
        }
        Subtree subtree = spine.get(spine.size() - 1);
        Optional<Tally> tally = switch (step.kind()) {
            case READY -> Optional.of(Tally.ZERO);
            case ENTER -> Optional.of(subtree.entry().tally());
            case FOUND -> Optional.of(subtree.opened());
            case REFUSE -> beforeTurn(subtree, step.turn()).map(Tally.REFUSE::plus);
            case LEAVE -> subtree.whole() ? Optional.of(subtree.after()) : Optional.empty();
        };
        return tally.map(known -> new Position(step, known));
    }

    /** The subtrees of a stack's calls, from the root down as far as they are known. */
    public List<Subtree> spine(List<Call> stack) {
        List<Subtree> spine = new ArrayList<>(List.of(root));
        for (Call call : stack.subList(1, stack.size())) {
            Subtree parent = spine.get(spine.size() - 1);
            Optional<Tally> before = beforeTurn(parent, call.index());
            if (before.isEmpty()) {
                break;
            }
            spine.add(child(parent, call, before.get()));
        }
        return spine;
    }

    /** The subtrees of the moves that a call takes, as far as they are known. */
    public List<Subtree> children(Subtree parent) {
        List<Subtree> children = new ArrayList<>();
        Call call = parent.call();
        Tally passed = parent.opened();
        for (int turn = 0; turn < call.state().candidateCount() && isKnown(parent, turn); turn++) {
            if (call.attempt(turn) instanceof State next) {
                Subtree child = child(parent, call.child(turn, next), passed);
                children.add(child);
                passed = child.after();
            } else {
                passed = passed.plus(Tally.REFUSE);
            }
        }
        return children;
    }

    private Optional<Tally> beforeTurn(Subtree parent, int turn) {
        if (!isKnown(parent, turn)) {
            return Optional.empty();
        }
        Tally passed = parent.opened();
        for (int earlier = 0; earlier < turn; earlier++) {
            passed = passed.plus(
                    parent.call().attempt(earlier) instanceof State next ? sizeOf(next, passed) : Tally.REFUSE);
        }
        return Optional.of(passed);
    }

    private boolean isKnown(Subtree parent, int turn) {
        return parent.whole() || turn <= unfinishedTurn(parent);
    }

    /** The turn that the census was in, within a call that it had not finished; -1 before the first. */
    private int unfinishedTurn(Subtree parent) {
        int level = parent.call().depth() - root.call().depth() + 1;
        return level < reach.edge().size() ? reach.edge().get(level).index() : -1;
    }

    private Subtree child(Subtree parent, Call call, Tally before) {
        boolean whole = parent.whole() || call.index() < unfinishedTurn(parent);
        return new Subtree(call, before, whole ? sizeOf(call.state(), before) : known().minus(before), whole);
    }

    private Tally sizeOf(State state, Tally before) {
        Tally stored = table.get(Survey.keyOf(state, before.steps()));
        return stored == null ? Survey.recount(state) : stored;
    }
}
