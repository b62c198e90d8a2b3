package dfslab.teach.player;

import dfslab.engine.question.Search;
import dfslab.engine.search.Call;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Position;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Locator;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.SharedIndex;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import dfslab.engine.work.Clock;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Slot;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Moves through one search. A jump is a look-up where the census or the index knows the way, and otherwise a run or a wait that the user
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

    private final LiveCensus census;
    private final Runner runner;
    private final SharedIndex index;
    private final Locator locator;
    private final Seeker seeker;
    private final Slot numbering;
    private final Consumer<Message> notices;
    private Motion motion = Motion.PAUSED;
    private @Nullable Place destination;
    /** The tree in which the number of the present step was last looked for. */
    private @Nullable KnownTree numberedBy;

    /** @param notices hears why a move could not be made */
    public Player(Search search, SharedIndex index, Scope scope, Clock clock, Consumer<Message> notices) {
        SearchRoot root = search.root();
        this.notices = notices;
        this.index = index;
        census = new LiveCensus(root, scope, clock);
        locator = new Locator(census.census(), index);
        seeker = new Seeker(census, locator, search.isSmall(), scope, this::fail);
        numbering = new Slot(scope);
        runner = new Runner(scope, clock, this::fail, Position.start(root));
    }

    public LiveCensus census() {
        return census;
    }

    public Locator locator() {
        return locator;
    }

    public Position position() {
        return runner.position();
    }

    /** The player's place. During a seek, it is the place that is sought. */
    public Place place() {
        return destination == null ? Place.of(position().step()) : destination;
    }

    /** The final position of a completed run; empty once the user moves. */
    public Optional<Position> summary() {
        return runner.end();
    }

    /** Whether the present run has let the index skip a stretch without solutions. */
    public boolean isTakingShortcuts() {
        return runner.isTakingShortcuts();
    }

    /** How far the present motion is, or {@link Progress#UNKNOWN}. */
    public double fraction() {
        if (!seeker.isBusy() && position().isNumbered() && census.coverage() instanceof Coverage.Whole whole) {
            return (double) position().number() / (double) whole.total().steps();
        }
        return seeker.fraction();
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
        changed |= seeker.poll();
        if (!runner.isRunning() && !seeker.isBusy()) {
            motion = Motion.PAUSED;
            numberTheStep();
        }
        return changed;
    }

    /** The census may catch up with a step that the index has led to. */
    private void numberTheStep() {
        KnownTree tree = census.tree();
        Step step = position().step();
        if (!position().isNumbered() && !tree.equals(numberedBy) && !numbering.isBusy()) {
            numberedBy = tree;
            numbering.start(progress -> tree.locate(step), known -> known.ifPresent(runner::renumber), failure -> {});
        }
    }

    public void pause() {
        show(position());
    }

    public void show(Position position) {
        runner.moveTo(position);
        seeker.cancel();
        numbering.cancel();
        numberedBy = null;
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

    /** Runs the search to its end. It shows each solution that it finds, and stays on the last. */
    public void findAll(RunPlan plan) {
        run(Motion.FINDING_ALL, fromStartIfOver(plan));
    }

    /** The number of solutions, as far as the census or the index can tell. */
    public Optional<BigInteger> solutions() {
        return census.coverage() instanceof Coverage.Whole whole
                ? Optional.of(BigInteger.valueOf(whole.total().solutions()))
                : index.size();
    }

    private RunPlan fromStartIfOver(RunPlan plan) {
        boolean allFound = summary().isPresent()
                || solutions().equals(Optional.of(position().found()));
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
            Runnable walk = () -> walk(
                    true,
                    other -> other.kind() == Step.Kind.LEAVE && other.call().depth() <= call.depth());
            KnownTree tree = census.tree();
            if (call.isEntered()) {
                seek().find(Place.of(Step.of(Step.Kind.LEAVE, call)), this::show, walk);
            } else {
                seek().find(progress -> end(tree), this::show, walk);
            }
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
            seek().find(Place.of(entry), this::show, () -> walk(false, isEntry));
        }
    }

    /** Whether there is a later solution, as far as is known. */
    public boolean hasNextSolution() {
        return !solutions().equals(Optional.of(position().found()));
    }

    public void toSolution(boolean forward) {
        BigInteger number = position().nearestSolution(forward);
        if (number.signum() <= 0
                || solutions().filter(all -> number.compareTo(all) > 0).isPresent()) {
            fail(new Failure("player.no-solution"));
        } else {
            seek().find(
                            new Place.AtSolution(number),
                            this::show,
                            () -> walk(forward, step -> step.kind() == Step.Kind.FOUND));
        }
    }

    public void toDeadEnd(boolean forward) {
        KnownTree tree = census.tree();
        long number =
                position().tally().deadEnds() + (forward ? 1 : position().step().isDeadEnd() ? -1 : 0);
        if (!position().isNumbered()) {
            walk(forward, Step::isDeadEnd);
        } else if (number < 1
                || (tree.coverage() instanceof Coverage.Whole whole
                        && number > whole.total().deadEnds())) {
            fail(new Failure("player.no-dead-end"));
        } else {
            seek().find(progress -> tree.deadEnd(number), this::show, () -> walk(forward, Step::isDeadEnd));
        }
    }

    /** Goes to the end of the search or, if the census stops short of that, of the part that it knows. */
    public void toEnd() {
        if (census.isGrowing()) {
            seek().later(this::toEnd);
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

    /** Goes to a place as soon as it can be found, and then runs {@code arrived}. */
    public void goTo(Place place, Runnable arrived) {
        seek();
        destination = place;
        seeker.await(place, position -> {
            show(position);
            arrived.run();
        });
    }

    /** Stops any other motion, for a look-up that may or may not take time. */
    private Seeker seek() {
        pause();
        motion = Motion.SEEKING;
        return seeker;
    }

    private void walk(boolean forward, Predicate<Step> wanted) {
        run(Motion.SEEKING, RunPlan.flatOut(forward, position -> wanted.test(position.step())));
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
