package dfslab.teach.mode;

import static java.util.Objects.requireNonNull;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Board;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.search.Tally;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.SharedIndex;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Slot;
import dfslab.teach.exercise.Attempt;
import dfslab.teach.figure.CodeView;
import dfslab.teach.figure.Still;
import dfslab.teach.player.RunPlan;
import dfslab.teach.player.Runner;
import dfslab.teach.scene.Mode;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** "Try it": the path that the user draws, and the search that finishes it when asked. */
public final class Trying implements Activity, TakesMoves {
    /** More counts than this would hide the board, so then only the move under the pointer gets one. */
    private static final int MOST_COUNTED_MOVES = 40;

    private final TabParts parts;
    private final LiveSearch search;
    private final SharedIndex index;
    private final Host host;
    private final Scope scope;
    private final Slot handOver;
    private final Listings listings;
    private Attempt attempt;
    private @Nullable Runner finisher;
    private boolean finishedByClicker;
    /** The user's own path, while the search goes on from it. */
    private Path drawn = Path.EMPTY;

    Trying(TabParts parts, LiveSearch search, SharedIndex index, Host host, Scope scope, Path path) {
        this.index = index;
        this.parts = parts;
        this.search = search;
        this.host = host;
        this.scope = scope;
        handOver = new Slot(scope);
        attempt = Attempt.of(parts.question(), path);
        listings = new Listings(attempt.question());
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
        Question pruned = Solver.fullyPruned(subject());
        drawn = path;
        handOver.start(
                progress -> pruned.root().follow(path),
                call -> call.ifPresentOrElse(this::searchFrom, this::giveUp),
                host.notices()::complain);
        host.changed();
    }

    @Override
    public Optional<Click> nextClick(long last) {
        return Optional.of(new Click(Message.of("command.finish"), () -> {
                    finishedByClicker = true;
                    finish();
                }))
                .filter(any -> last > 0 && canFinish() && !finishedByClicker);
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
        Attempt given = Attempt.of(subject(), drawn);
        show(new Attempt(subject(), given.step(), Message.of("try.hopeless")));
    }

    @Override
    public boolean poll() {
        if (finisher == null || !finisher.poll()) {
            return false;
        }
        Step step = finisher.position().step();
        boolean moved = finisher.position().number() > 0;
        if (finisher.isRunning()) {
            attempt = moved ? new Attempt(subject(), step, subject().sentence(step)) : attempt;
        } else if (moved && step.kind() == Step.Kind.FOUND) {
            show(Attempt.of(subject(), step.path()));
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
            attempt = Attempt.of(subject(), path());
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
        return parts.motion().drawing().board(Moment.of(step(), 1));
    }

    @Override
    public Step step() {
        return attempt.step();
    }

    @Override
    public Question subject() {
        return attempt.question();
    }

    @Override
    public Board drawing() {
        return parts.board().byHand();
    }

    @Override
    public Optional<CodeView> code(CodeLanguage language) {
        return listings.in(language);
    }

    @Override
    public void chooseLine(CodeView code, int line) {
        parts.playback().toggleBreakpoint(code, line);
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
        return new Still(subject(), step(), 0, board().with(hints.shapes()), sentence());
    }

    @Override
    public Optional<Position> position() {
        return Optional.empty();
    }

    @Override
    public OptionalDouble progress() {
        return handOver.isBusy() || (finisher != null && finisher.isRunning())
                ? OptionalDouble.of(Progress.UNKNOWN)
                : OptionalDouble.empty();
    }

    @Override
    public void restart() {
        show(Attempt.of(subject(), Path.EMPTY));
    }

    @Override
    public void goToCall(Call call) {
        show(Attempt.of(subject(), call.path()));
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
        show(attempt.move(move, drawing()));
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
        Board board = drawing();
        Map<Integer, Point> targets = board.targets(path());
        Map<Integer, Path> moves = attempt.legalMoves(board);
        moves.forEach((move, reached) -> {
            Point target = requireNonNull(targets.get(move));
            if (!subject().hasSolutions()) {
                if (parts.panes().showsHints()) {
                    board.ringAround(sketch, target, Role.PATH);
                }
            } else if (parts.panes().showsHints()
                    && !parts.panes().staging().hidden()
                    && (moves.size() <= MOST_COUNTED_MOVES || hovered.equals(OptionalInt.of(move)))) {
                Hints.count(
                        sketch, board, target, parts.counts().under(subject().withPrefix(reached), index));
            } else {
                Hints.ring(sketch, board, target);
            }
        });
    }
}
