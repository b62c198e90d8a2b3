package dfslab.player;

import dfslab.puzzle.Question;
import dfslab.scene.Place;
import dfslab.search.Call;
import dfslab.search.Coverage;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.SearchRoot;
import dfslab.search.Step;
import dfslab.search.Tally;
import dfslab.text.Failure;
import dfslab.text.Message;
import dfslab.work.Clock;
import dfslab.work.Failures;
import dfslab.work.Scope;
import dfslab.work.Slot;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Moves through one search. A jump is a look-up where the census knows the way, and otherwise a run or a wait that the user
 * can cancel. It belongs to the UI thread, which calls {@link #poll} once a frame.
 */
public final class Player {
    public enum Motion {
        PAUSED,
        PLAYING,
        REVERSING,
        FINDING_ALL,
        SEEKING
    }

    private interface LookUp {
        Optional<Position> findIn(KnownTree tree);
    }

    private final LiveCensus census;
    private final Runner runner;
    private final Slot lookUps;
    private final boolean looksUpInstantly;
    private final Consumer<Message> notices;
    private Motion motion = Motion.PAUSED;
    private @Nullable Place destination;
    /** What to try again once the census knows more. */
    private @Nullable Runnable retry;

    private @Nullable KnownTree triedOn;

    /** @param notices hears why a move could not be made */
    public Player(Question question, Scope scope, Clock clock, Consumer<Message> notices) {
        SearchRoot root = question.root();
        this.notices = notices;
        looksUpInstantly = question.isSmall();
        census = new LiveCensus(root, scope, clock);
        lookUps = new Slot(scope);
        runner = new Runner(scope, clock, this::fail, Position.start(root));
    }

    public LiveCensus census() {
        return census;
    }

    public Position position() {
        return runner.position();
    }

    /** Where the player is or, while it seeks a place, will be. */
    public Place place() {
        return destination == null ? Place.of(position().step()) : destination;
    }

    /** The tally of the whole search, while the player stands where a run to its end has left it. */
    public Optional<Tally> summary() {
        return runner.total();
    }

    public Motion motion() {
        return motion;
    }

    public boolean isBusy() {
        return motion != Motion.PAUSED;
    }

    /** Takes in what has happened in the background, and says whether anything changed. */
    public boolean poll() {
        boolean changed = census.poll();
        changed |= runner.poll();
        if (retry != null && (!census.tree().equals(triedOn) || !census.isGrowing())) {
            Runnable again = retry;
            retry = null;
            again.run();
            changed = true;
        }
        if (!runner.isRunning() && !lookUps.isBusy() && retry == null) {
            motion = Motion.PAUSED;
        }
        return changed;
    }

    public void pause() {
        show(position());
    }

    public void show(Position position) {
        runner.moveTo(position);
        lookUps.cancel();
        retry = null;
        destination = null;
        motion = Motion.PAUSED;
    }

    public void restart() {
        show(census.tree().step(0).orElseThrow());
    }

    /** Plays on or, if there is nothing more to show, from the start. */
    public void play(RunPlan plan) {
        run(plan.forward() ? Motion.PLAYING : Motion.REVERSING, fromStartIfOver(plan));
    }

    /** Runs the real search to its end. It shows each solution that it finds, and stays on the last. */
    public void findAll(Speed speed) {
        run(Motion.FINDING_ALL, fromStartIfOver(RunPlan.solutions(true, speed)));
    }

    private RunPlan fromStartIfOver(RunPlan plan) {
        boolean allFound = summary().isPresent()
                || (census.coverage() instanceof Coverage.Whole whole
                        && position().tally().solutions() == whole.total().solutions());
        if (plan.forward() && (plan.endsOnSolution() ? allFound : position().next() == null)) {
            restart();
        }
        return plan;
    }

    public void step(boolean forward, boolean skipRefusals) {
        Position reached = position();
        do {
            Position next = forward ? reached.next() : reached.previous();
            if (next == null) {
                break;
            }
            reached = next;
        } while (skipRefusals && reached.step().kind() == Step.Kind.REFUSE);
        show(reached);
    }

    /** A step forward that treats a whole call as one step. */
    public void stepOver(boolean skipRefusals) {
        step(true, skipRefusals);
        if (position().step().kind() == Step.Kind.ENTER) {
            stepOut();
        }
    }

    /** Goes to where the current call returns. */
    public void stepOut() {
        Step step = position().step();
        Call call = step.kind() == Step.Kind.LEAVE ? step.call().caller() : step.call();
        if (call != null) {
            travel(
                    tree -> call.isEntered() ? tree.locate(Step.of(Step.Kind.LEAVE, call)) : end(tree),
                    true,
                    other -> other.kind() == Step.Kind.LEAVE && other.call().depth() <= call.depth());
        }
    }

    /** Goes back to where a call on the stack was entered. */
    public void goToCall(Call call) {
        Step entry = Step.of(call.isEntered() ? Step.Kind.ENTER : Step.Kind.READY, call);
        Predicate<Step> isEntry =
                other -> other.kind() == entry.kind() && other.call().depth() == call.depth();
        if (isEntry.test(position().step())) {
            pause();
        } else {
            travel(tree -> tree.locate(entry), false, isEntry);
        }
    }

    public void toSolution(boolean forward) {
        toNearest(
                forward,
                Tally::solutions,
                KnownTree::solution,
                step -> step.kind() == Step.Kind.FOUND,
                Message.of("player.no-solution"));
    }

    public void toDeadEnd(boolean forward) {
        toNearest(forward, Tally::deadEnds, KnownTree::deadEnd, Step::isDeadEnd, Message.of("player.no-dead-end"));
    }

    private void toNearest(
            boolean forward,
            ToLongFunction<Tally> figure,
            BiFunction<KnownTree, Long, Optional<Position>> seek,
            Predicate<Step> wanted,
            Message none) {
        long passed = figure.applyAsLong(position().tally());
        long number = forward ? passed + 1 : wanted.test(position().step()) ? passed - 1 : passed;
        if (number < 1
                || (census.coverage() instanceof Coverage.Whole whole && number > figure.applyAsLong(whole.total()))) {
            pause();
            notices.accept(none);
        } else {
            travel(tree -> seek.apply(tree, number), forward, wanted);
        }
    }

    /** Goes to the end of the search or, if the census stops short of that, of the part that it knows. */
    public void toEnd() {
        pause();
        awaitEnd();
    }

    private void awaitEnd() {
        if (census.isGrowing()) {
            retryLater(census.tree(), this::awaitEnd);
        } else {
            goTo(new Place.AtStep(census.coverage().reached().steps()));
        }
    }

    private static Optional<Position> end(KnownTree tree) {
        return tree.coverage() instanceof Coverage.Whole whole
                ? tree.step(whole.total().steps())
                : Optional.empty();
    }

    public void goTo(Place place) {
        goTo(place, () -> {});
    }

    /** Goes to a place as soon as the census reaches it, and then runs {@code arrived}. */
    public void goTo(Place place, Runnable arrived) {
        pause();
        destination = place;
        KnownTree tree = census.tree();
        boolean grows = census.isGrowing();
        lookUp(place::findIn, arrived, () -> {
            if (grows) {
                retryLater(tree, () -> goTo(place, arrived));
            } else {
                fail(Failures.beyond(tree.coverage()));
            }
        });
    }

    private void retryLater(KnownTree tried, Runnable again) {
        motion = Motion.SEEKING;
        triedOn = tried;
        retry = again;
    }

    /** Jumps if the census knows the way, and otherwise runs there. */
    private void travel(LookUp known, boolean forward, Predicate<Step> wanted) {
        pause();
        lookUp(
                known,
                () -> {},
                () -> run(Motion.SEEKING, RunPlan.flatOut(forward, position -> wanted.test(position.step()))));
    }

    private void lookUp(LookUp lookUp, Runnable arrived, Runnable unknown) {
        KnownTree tree = census.tree();
        Consumer<Optional<Position>> use = found -> {
            found.ifPresent(this::show);
            (found.isPresent() ? arrived : unknown).run();
        };
        if (looksUpInstantly) {
            use.accept(lookUp.findIn(tree));
        } else {
            motion = Motion.SEEKING;
            lookUps.start(progress -> lookUp.findIn(tree), use, this::fail);
        }
    }

    private void fail(Failure failure) {
        pause();
        notices.accept(failure.message());
    }

    private void run(Motion how, RunPlan plan) {
        pause();
        runner.start(plan);
        motion = how;
    }
}
