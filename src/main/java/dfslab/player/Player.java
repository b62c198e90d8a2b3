package dfslab.player;

import dfslab.scene.Place;
import dfslab.search.Call;
import dfslab.search.Census;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.Step;
import dfslab.search.Tally;
import dfslab.text.Message;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Moves through one search. A jump is a seek where the census knows the way, and otherwise a run or a wait that the user
 * can cancel. It belongs to one thread, which calls {@link #poll} once a frame while it {@link #isBusy is busy}.
 */
public final class Player {
    public enum Motion {
        PAUSED,
        PLAYING,
        REVERSING,
        FINDING_ALL,
        SEEKING
    }

    private final Census census;
    private final Runner runner;
    private final Consumer<Message> notices;
    private Motion motion = Motion.PAUSED;
    private @Nullable Function<KnownTree, Optional<Position>> awaited;
    private boolean censusOver;

    /** @param notices hears why a move could not be made */
    public Player(Census census, Run.Engine engine, Consumer<Message> notices) {
        this.census = census;
        this.notices = notices;
        runner = new Runner(engine, Position.start(census.puzzle()));
    }

    public Census census() {
        return census;
    }

    public Position position() {
        return runner.position();
    }

    public Motion motion() {
        return motion;
    }

    public boolean isBusy() {
        return motion != Motion.PAUSED;
    }

    /** Whether the census has ended, complete or not. */
    public boolean isCensusOver() {
        return censusOver;
    }

    public void censusEnded() {
        censusOver = true;
    }

    public boolean poll() {
        boolean changed = runner.poll() || (awaited != null && tryAwaited(awaited));
        if (!runner.isRunning() && awaited == null) {
            motion = Motion.PAUSED;
        }
        return changed;
    }

    public void pause() {
        show(position());
    }

    public void show(Position position) {
        runner.moveTo(position);
        awaited = null;
        motion = Motion.PAUSED;
    }

    public void restart() {
        show(Position.start(census.puzzle()));
    }

    public void play(Course course) {
        if (course.forward() && position().next() == null) {
            restart();
        }
        run(course.forward() ? Motion.PLAYING : Motion.REVERSING, course);
    }

    /** Runs the real search to its end, as fast as it goes. */
    public void findAll() {
        if (position().next() == null) {
            restart();
        }
        run(Motion.FINDING_ALL, Course.flatOut(true, position -> false));
    }

    public void step(boolean forward, boolean skipRefusals) {
        Position next =
                new Course(forward, Speed.FLAT_OUT::secondsUntil, skipRefusals, position -> false).advance(position());
        show(next == null ? position() : next);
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
        if (call == null) {
            return;
        }
        Optional<Position> known =
                call.isEntered() ? census.tree().locate(Step.of(Step.Kind.LEAVE, call)) : end(census.tree());
        travel(
                known,
                true,
                other -> other.kind() == Step.Kind.LEAVE && other.call().depth() <= call.depth());
    }

    /** Goes back to where a call on the stack was entered. */
    public void goToCall(Call call) {
        Step entry = Step.of(call.isEntered() ? Step.Kind.ENTER : Step.Kind.READY, call);
        Predicate<Step> isEntry =
                other -> other.kind() == entry.kind() && other.call().depth() == call.depth();
        travel(
                isEntry.test(position().step())
                        ? Optional.of(position())
                        : census.tree().locate(entry),
                false,
                isEntry);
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
        KnownTree tree = census.tree();
        if (number < 1 || (tree.root().whole() && number > figure.applyAsLong(tree.known()))) {
            pause();
            notices.accept(none);
        } else {
            travel(seek.apply(tree, number), forward, wanted);
        }
    }

    public void toEnd() {
        jump(tree -> censusOver ? tree.step(tree.known().steps()) : end(tree));
    }

    private static Optional<Position> end(KnownTree tree) {
        return tree.root().whole() ? tree.step(tree.known().steps()) : Optional.empty();
    }

    /** Goes to a place as soon as the census reaches it. */
    public void jump(Function<KnownTree, Optional<Position>> place) {
        pause();
        awaited = place;
        motion = Motion.SEEKING;
        tryAwaited(place);
    }

    private boolean tryAwaited(Function<KnownTree, Optional<Position>> place) {
        KnownTree tree = census.tree();
        Optional<Position> found = place.apply(tree);
        if (found.isEmpty() && !censusOver && !tree.root().whole()) {
            return false;
        }
        show(found.orElse(position()));
        if (found.isEmpty()) {
            notices.accept(Place.beyond(tree.known(), tree.root().whole()));
        }
        return true;
    }

    private void travel(Optional<Position> known, boolean forward, Predicate<Step> wanted) {
        known.ifPresentOrElse(
                this::show,
                () -> run(Motion.SEEKING, Course.flatOut(forward, position -> wanted.test(position.step()))));
    }

    private void run(Motion how, Course course) {
        pause();
        runner.start(course);
        motion = how;
    }
}
