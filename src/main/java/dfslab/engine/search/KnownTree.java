package dfslab.engine.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The part of a search tree that a {@link Census} had covered at one moment, and the ways to jump within it. A jump tries
 * every move on its way, so on a large board it is work for a background thread, whose interruption ends it.
 */
public final class KnownTree {
    /** Walking this many steps costs about as much as a seek. */
    private static final int SHORT_WALK = 128;

    private final Subtree root;
    private final TallyTable table;
    private final CensusBuilder.Reach reach;

    KnownTree(Call root, TallyTable table, CensusBuilder.Reach reach) {
        this.root = new Subtree(
                root, Tally.ZERO, reach.coverage().reached(), reach.coverage().isWhole());
        this.table = table;
        this.reach = reach;
    }

    public Subtree root() {
        return root;
    }

    public Coverage coverage() {
        return reach.coverage();
    }

    /** The longest path that the census has met. A subtree that it has looked up may have a longer one. */
    public int deepest() {
        return reach.deepest();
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
        if (target < 1 || target > figure.applyAsLong(root.size())) {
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
                Step step = tryCandidate(subtree, turn);
                Subtree child = step.kind() == Step.Kind.ENTER ? child(subtree, step.call(), passed) : null;
                passed = child == null ? passed.plus(Tally.REFUSE) : child.after();
                if (figure.applyAsLong(passed) >= target) {
                    if (child == null) {
                        return Optional.of(new Position(step, passed));
                    }
                    if (child.whole() && storedSize(step.call().state(), child.before()) == null) {
                        return Optional.of(walkTo(child.entry(), figure, target));
                    }
                    subtree = child;
                    continue descent;
                }
            }
            return Optional.of(new Position(Step.of(Step.Kind.LEAVE, call), subtree.after()));
        }
    }

    /** The census still holds the calls that it had not finished, which spares trying their moves again. */
    private Step tryCandidate(Subtree parent, int turn) {
        return turn == lastKnownTurn(parent.call(), parent.whole())
                ? Step.of(Step.Kind.ENTER, reach.edge().get(levelBelow(parent.call())))
                : Walk.tryCandidate(parent.call(), turn);
    }

    private int levelBelow(Call call) {
        return call.depth() - root.call().depth() + 1;
    }

    /** In a subtree that is too small to be stored, a descent would recount the same calls at every level. */
    private static Position walkTo(Position from, ToLongFunction<Tally> figure, long target) {
        Position position = from;
        while (figure.applyAsLong(position.tally()) < target) {
            position = requireNonNull(position.next());
        }
        return position;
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
            case REFUSE ->
                step.turn() <= lastKnownTurn(subtree.call(), subtree.whole())
                        ? Optional.of(afterTurns(subtree.call(), subtree.opened(), 0, step.turn())
                                .plus(Tally.REFUSE))
                        : Optional.empty();
            // A call never returns if the search is stopped inside it.
            case LEAVE ->
                Optional.of(subtree.after())
                        .filter(after ->
                                subtree.whole() && after.steps() <= root.size().steps());
        };
        return tally.map(known -> new Position(step, known));
    }

    /** The subtrees of a stack's calls, from the root down as far as they are known. No call is recounted twice. */
    public List<Subtree> spine(List<Call> stack) {
        // Going down gives where each call begins.
        List<Subtree> spine = new ArrayList<>(List.of(root));
        for (Call call : stack.subList(1, stack.size())) {
            Subtree parent = spine.get(spine.size() - 1);
            if (call.index() > lastKnownTurn(parent.call(), parent.whole())) {
                break;
            }
            Tally before = afterTurns(parent.call(), parent.opened(), 0, call.index());
            spine.add(new Subtree(call, before, root.size().minus(before), isWhole(parent, call)));
        }
        // Coming up gives the sizes of the finished ones, each from the one below it.
        Subtree below = null;
        for (int level = spine.size() - 1; level > 0 && spine.get(level).whole(); level--) {
            Call call = spine.get(level).call();
            Tally before = spine.get(level).before();
            Tally size = below == null ? sizeOf(call.state(), before) : sizeAround(below, call, before);
            below = new Subtree(call, before, size, true);
            spine.set(level, below);
        }
        return spine;
    }

    /** The size of a call, given that of one of its children. */
    private Tally sizeAround(Subtree child, Call call, Tally before) {
        Tally stored = storedSize(call.state(), before);
        return stored != null
                ? stored
                : afterTurns(
                                call,
                                child.after(),
                                child.call().index() + 1,
                                call.state().candidateCount())
                        .plus(Tally.LEAVE)
                        .minus(before);
    }

    /** The subtrees of the moves that a call takes, as far as they are known. */
    public List<Subtree> children(Subtree parent) {
        List<Subtree> children = new ArrayList<>();
        Call call = parent.call();
        Tally passed = parent.opened();
        for (int turn = 0;
                turn < call.state().candidateCount() && turn <= lastKnownTurn(call, parent.whole());
                turn++) {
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

    /** The tally once a call has dealt with its candidates from one turn up to, but not including, another. */
    private Tally afterTurns(Call call, Tally start, int from, int to) {
        Tally passed = start;
        for (int turn = from; turn < to; turn++) {
            passed = passed.plus(call.attempt(turn) instanceof State next ? sizeOf(next, passed) : Tally.REFUSE);
        }
        return passed;
    }

    /** The last turn of a call that the census has reached, or -1 if it has reached none. */
    private int lastKnownTurn(Call call, boolean whole) {
        int level = levelBelow(call);
        return whole
                ? Integer.MAX_VALUE
                : level < reach.edge().size() ? reach.edge().get(level).index() : -1;
    }

    private boolean isWhole(Subtree parent, Call child) {
        return child.index() < lastKnownTurn(parent.call(), parent.whole());
    }

    private Subtree child(Subtree parent, Call call, Tally before) {
        boolean whole = isWhole(parent, call);
        return new Subtree(
                call, before, whole ? sizeOf(call.state(), before) : root.size().minus(before), whole);
    }

    private @Nullable Tally storedSize(State state, Tally before) {
        Interrupts.check();
        return table.get(CensusBuilder.keyOf(state, before.steps()));
    }

    private Tally sizeOf(State state, Tally before) {
        Tally stored = storedSize(state, before);
        return stored == null ? Recount.of(state) : stored;
    }
}
