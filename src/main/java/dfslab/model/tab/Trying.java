package dfslab.model.tab;

import static java.util.Objects.requireNonNull;

import dfslab.figure.Still;
import dfslab.model.service.Host;
import dfslab.picture.Picture;
import dfslab.picture.Point;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import dfslab.player.LiveIndex;
import dfslab.player.RunPlan;
import dfslab.player.Runner;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.scene.Mode;
import dfslab.scene.Place;
import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.search.Tally;
import dfslab.teach.Attempt;
import dfslab.text.Message;
import dfslab.work.Scope;
import dfslab.work.Slot;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** "Try it": the path that the user draws, and the search that finishes it when asked. */
public final class Trying implements Activity, TakesMoves {
    /** More counts than this would hide the board, so then only the move under the pointer gets one. */
    private static final int MOST_COUNTED_MOVES = 40;

    private final Tab tab;
    private final LiveSearch search;
    private final LiveIndex index;
    private final Host host;
    private final Scope scope;
    private final Slot handOver;
    private Attempt attempt;
    private @Nullable Runner finisher;
    private boolean finishedByClicker;
    /** The user's own path, while the search goes on from it. */
    private Path drawn = Path.EMPTY;

    Trying(Tab tab, LiveSearch search, LiveIndex index, Host host, Scope scope, Path path) {
        this.index = index;
        this.tab = tab;
        this.search = search;
        this.host = host;
        this.scope = scope;
        handOver = new Slot(scope);
        attempt = Attempt.of(tab.question(), path);
    }

    public Attempt attempt() {
        return attempt;
    }

    public boolean canFinish() {
        return !isMoving() && !attempt.call().state().isSolution();
    }

    /** Hands the path to the search, which goes on until it finds a solution or has to take back the user's last move. */
    public void finish() {
        stop();
        Path path = path();
        Question pruned = Solver.fullyPruned(question());
        drawn = path;
        handOver.start(
                progress -> pruned.root().follow(path),
                call -> call.ifPresentOrElse(this::searchFrom, this::giveUp),
                host.notices()::complain);
        host.changed();
    }

    @Override
    public boolean clickToward(long last) {
        boolean finishes = last > 0 && canFinish() && !finishedByClicker;
        if (finishes) {
            finishedByClicker = true;
            finish();
        }
        return finishes;
    }

    private void searchFrom(Call call) {
        finisher = new Runner(
                scope,
                host.clock(),
                host.notices()::complain,
                new Position(Step.of(Step.Kind.FOUND, call), Tally.ZERO));
        finisher.start(RunPlan.quickening(position -> position.step().kind() == Step.Kind.FOUND
                || (position.step().kind() == Step.Kind.LEAVE
                        && position.step().call().depth() <= call.depth())));
    }

    private void giveUp() {
        Attempt given = Attempt.of(question(), drawn);
        show(new Attempt(question(), given.step(), Message.of("try.hopeless")));
    }

    @Override
    public boolean poll() {
        if (finisher == null || !finisher.poll()) {
            return false;
        }
        Step step = finisher.position().step();
        boolean moved = finisher.position().number() > 0;
        if (finisher.isRunning()) {
            attempt = moved ? new Attempt(question(), step, Narration.of(question(), step)) : attempt;
        } else if (moved && step.kind() == Step.Kind.FOUND) {
            show(Attempt.of(question(), step.path()));
        } else {
            giveUp();
        }
        return true;
    }

    /** Keeps the path as it stands, under the plain rules again. */
    @Override
    public void stop() {
        handOver.cancel();
        if (finisher != null) {
            finisher.stop();
            finisher = null;
            attempt = Attempt.of(question(), path());
        }
        host.changed();
    }

    private void show(Attempt next) {
        stop();
        attempt = next;
    }

    @Override
    public Mode mode() {
        return Mode.TRY;
    }

    @Override
    public LiveSearch search() {
        return search;
    }

    @Override
    public Picture board() {
        return tab.motion().drawing().board(Moment.of(step(), 1));
    }

    @Override
    public Step step() {
        return attempt.step();
    }

    @Override
    public Question question() {
        return attempt.question();
    }

    @Override
    public Message sentence() {
        return attempt.sentence();
    }

    @Override
    public Place place() {
        Call call = attempt.call();
        return call.isEntered()
                ? Place.of(Step.of(call.state().isSolution() ? Step.Kind.FOUND : Step.Kind.ENTER, call))
                : Place.start();
    }

    @Override
    public Still still() {
        Sketch hints = new Sketch();
        drawHints(hints, OptionalInt.empty());
        return new Still(question(), step(), 0, board().with(hints.shapes()), sentence());
    }

    @Override
    public Optional<Position> position() {
        return Optional.empty();
    }

    @Override
    public Optional<Message> status() {
        return Optional.of(Message.of("status.by-hand"));
    }

    @Override
    public OptionalDouble progress() {
        return handOver.isBusy() || (finisher != null && finisher.isRunning())
                ? OptionalDouble.of(Progress.UNKNOWN)
                : OptionalDouble.empty();
    }

    @Override
    public void restart() {
        show(Attempt.of(question(), Path.EMPTY));
    }

    @Override
    public void goToCall(Call call) {
        show(Attempt.of(question(), call.path()));
    }

    @Override
    public boolean canUndo() {
        return attempt.canUndo();
    }

    @Override
    public void undo() {
        stop();
        show(attempt.undo());
    }

    @Override
    public Path path() {
        return attempt.path();
    }

    @Override
    public void take(int move) {
        stop();
        show(attempt.move(move, tab.drawing()));
    }

    @Override
    public boolean canBackUp() {
        return canUndo();
    }

    @Override
    public void backUp() {
        undo();
    }

    @Override
    public void drawHints(Sketch sketch, OptionalInt hovered) {
        if (isMoving()) {
            return;
        }
        Drawing drawing = tab.drawing();
        Map<Integer, Point> targets = drawing.targets(path());
        Map<Integer, Path> moves = attempt.legalMoves(drawing);
        moves.forEach((move, reached) -> {
            Point target = requireNonNull(targets.get(move));
            if (!question().backtracks()) {
                if (tab.panes().showsHints()) {
                    sketch.ring(target, drawing.reach() + 3, Role.FOUND, 2);
                }
            } else if (tab.panes().showsHints()
                    && !tab.panes().staging().hidden()
                    && (moves.size() <= MOST_COUNTED_MOVES || hovered.equals(OptionalInt.of(move)))) {
                Hints.count(
                        sketch, drawing, target, tab.counts().under(question().withPrefix(reached), index));
            } else {
                Hints.ring(sketch, drawing, target);
            }
        });
    }
}
