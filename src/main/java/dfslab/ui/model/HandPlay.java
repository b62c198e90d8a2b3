package dfslab.ui.model;

import dfslab.player.Course;
import dfslab.player.Runner;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Step;
import dfslab.search.Tally;
import dfslab.teach.Attempt;
import dfslab.text.Message;
import org.jspecify.annotations.Nullable;

/** "Try it": the path that the user draws, and the search that finishes it when asked. */
public final class HandPlay {
    private final Host host;
    private Attempt attempt;
    private @Nullable Runner finisher;
    private int handedOver;

    HandPlay(Question question, Path path, Host host) {
        this.host = host;
        attempt = Attempt.of(question, path);
    }

    public Attempt attempt() {
        return attempt;
    }

    public boolean isFinishing() {
        return finisher != null;
    }

    public void move(int move, Drawing drawing) {
        show(attempt.move(move, drawing));
    }

    public void undo() {
        show(attempt.undo());
    }

    /** Keeps only the first moves, and at least those that were given. */
    public void backTo(int length) {
        show(Attempt.of(attempt.question(), attempt.path().first(length)));
    }

    /** Hands the path to the search, which goes on until it finds a solution or has to take back the user's last move. */
    public void finish() {
        stop();
        int depth = attempt.call().depth();
        Call call = attempt.question().fullyPruned().puzzle().followAsFarAsAllowed(attempt.path());
        if (call.depth() < depth) {
            show(hopeless(depth));
            return;
        }
        handedOver = depth;
        finisher = new Runner(Job::run, new Position(Step.of(Step.Kind.FOUND, call), Tally.ZERO));
        finisher.start(Course.quickening(position -> position.step().kind() == Step.Kind.FOUND
                || (position.step().kind() == Step.Kind.LEAVE
                        && position.step().call().depth() <= depth)));
        host.changed();
    }

    /** Keeps the path as it stands, under the plain rules again. */
    public void stop() {
        if (finisher != null) {
            finisher.stop();
            finisher = null;
            attempt = Attempt.of(attempt.question(), attempt.path());
            host.changed();
        }
    }

    boolean poll() {
        if (finisher == null || !finisher.poll()) {
            return false;
        }
        Position position = finisher.position();
        if (finisher.isRunning()) {
            attempt = position.number() == 0
                    ? attempt
                    : new Attempt(
                            attempt.question(), position.step(), Narration.of(attempt.question(), position.step()));
        } else if (position.number() > 0 && position.step().kind() == Step.Kind.FOUND) {
            show(Attempt.of(attempt.question(), position.step().path()));
        } else {
            show(hopeless(handedOver));
        }
        return true;
    }

    private Attempt hopeless(int depth) {
        Attempt given = Attempt.of(attempt.question(), attempt.path().first(depth));
        return new Attempt(given.question(), given.step(), Message.of("try.hopeless"));
    }

    private void show(Attempt next) {
        stop();
        attempt = next;
        host.changed();
    }
}
