package dfslab.ui.model;

import dfslab.figure.Still;
import dfslab.figure.TreeCamera;
import dfslab.picture.Picture;
import dfslab.picture.Sketch;
import dfslab.player.Player;
import dfslab.program.CodeLanguage;
import dfslab.program.Listing;
import dfslab.program.Program;
import dfslab.puzzle.Divergence;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.scene.Place;
import dfslab.scene.Scene;
import dfslab.search.Path;
import dfslab.search.Step;
import dfslab.teach.Attempt;
import dfslab.text.Message;
import dfslab.text.Numbers;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One tab: a question, the position in its search, and the mode. Every pane reads the one step that this gives. */
public final class TabModel {

    private final Host host;
    private final History<Question> history;
    private final Answers counts;
    private final Answers charts;
    private final Playback playback = new Playback(this);
    private final ResultTour tour = new ResultTour(this);
    private final Hints hints = new Hints(this);
    private final BoardMotion motion;
    private final Map<CodeLanguage, Listing> listings = new EnumMap<>(CodeLanguage.class);
    private Question question;
    private Drawing drawing;
    private @Nullable LiveSearch search;
    private Mode mode = Mode.WATCH;
    private Set<PaneId> panes = PaneId.DEFAULT;
    private @Nullable HandPlay hand;
    private Quiz quiz = new Quiz(this);
    private List<Question> cases = List.of();

    private TreeCamera camera = TreeCamera.DEFAULT;

    public TabModel(Question first, Host host) {
        this.host = host;
        history = new History<>(first);
        motion = new BoardMotion(this, host);
        counts = new Answers(host::changed);
        charts = new Answers(host::changed);
        question = first;
        drawing = first.drawing();
    }

    public Question question() {
        return question;
    }

    public Drawing drawing() {
        return drawing;
    }

    /** The search begins when its tab is first looked at. */
    public LiveSearch search() {
        if (search == null) {
            search = new LiveSearch(question, host);
        }
        return search;
    }

    public Player player() {
        return search().player();
    }

    public Playback playback() {
        return playback;
    }

    /** Counts, which may take long. */
    public Answers counts() {
        return counts;
    }

    /** Charts of the search, which must not wait for a count. */
    public Answers charts() {
        return charts;
    }

    public Optional<BigInteger> count(Question of) {
        return counts.get(new Requests.Count(of));
    }

    /** Where the faulty search parts from the right one: empty until that is known, and inside, empty if it never does. */
    public Optional<Optional<Divergence>> parting() {
        return question.tactics().isFaulty() ? counts.get(new Requests.Parting(question.essence())) : Optional.empty();
    }

    /** A count in few characters. */
    public String briefCount(Question of) {
        return count(of)
                .map(Numbers::brief)
                .orElse(counts.failure(new Requests.Count(of)).isPresent() ? "?" : "…");
    }

    public Mode mode() {
        return mode;
    }

    public Set<PaneId> panes() {
        return panes;
    }

    public Optional<HandPlay> hand() {
        return Optional.ofNullable(hand);
    }

    /** The questions of the contest input that was loaded last. */
    public List<Question> cases() {
        return cases;
    }

    public void setCases(List<Question> loaded) {
        cases = loaded;
        loaded.stream().findFirst().ifPresent(this::ask);
    }

    public Quiz quiz() {
        return quiz;
    }

    public Hints hints() {
        return hints;
    }

    public ResultTour tour() {
        return tour;
    }

    public BoardMotion motion() {
        return motion;
    }

    public TreeCamera camera() {
        return camera.withRefusals(!playback.skipsRefusals());
    }

    public void changed() {
        host.changed();
    }

    /** The step that every pane shows. */
    public Step step() {
        return hand == null ? player().position().step() : hand.attempt().step();
    }

    /** The question that {@link #step} belongs to. */
    public Question shownQuestion() {
        return hand == null ? question : hand.attempt().question();
    }

    public Listing listing(CodeLanguage language) {
        return listings.computeIfAbsent(language, key -> Program.listing(shownQuestion(), key));
    }

    public Picture board() {
        return motion.frame().orElseGet(() -> drawing.board(Moment.of(step(), 1)));
    }

    public Message sentence() {
        return hand == null
                ? Narration.of(question, player().position(), count(question))
                : hand.attempt().sentence();
    }

    /** The view at rest, for export. */
    public Still still() {
        if (hand == null) {
            return Still.of(question, drawing, player().position(), count(question));
        }
        Sketch overlay = new Sketch();
        hints.draw(overlay);
        return new Still(
                shownQuestion(), step(), 0, drawing.board(Moment.of(step(), 1)).with(overlay.shapes()), sentence());
    }

    public Scene scene() {
        Place place = hand == null
                ? search == null ? Place.start() : Place.of(step())
                : Place.of(Attempt.of(question, hand.attempt().path()).step());
        return new Scene(question, place, mode, panes);
    }

    /** Changes the question, as a step that can be undone. */
    public void ask(Question next) {
        ask(next, () -> {});
    }

    private void ask(Question next, Runnable then) {
        if (next.drawsInstantly()) {
            history.push(next);
            install(next);
            then.run();
        } else {
            host.load(progress -> next.drawing(), laidOut -> ask(next, then));
        }
    }

    /** Shows a question without making it a step to undo, as in the middle of a drag. */
    public void preview(Question next) {
        install(next);
    }

    public boolean canUndo() {
        return history.canUndo()
                || hand().filter(play -> play.attempt().canUndo()).isPresent();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void undo() {
        if (hand != null && hand.attempt().canUndo()) {
            hand.undo();
        } else {
            history.undo();
            install(history.present());
        }
    }

    public void redo() {
        history.redo();
        install(history.present());
    }

    private void install(Question next) {
        if (next.equals(question)) {
            return;
        }
        boolean sameSearch = next.essence().equals(question.essence());
        question = next;
        drawing = next.drawing();
        motion.stop();
        if (!sameSearch) {
            restartSearch();
        }
        changed();
    }

    private void restartSearch() {
        Player.Motion before = search == null ? Player.Motion.PAUSED : player().motion();
        close();
        charts.forget();
        counts.retry();
        search = null;
        camera = TreeCamera.DEFAULT.zoomed(camera.zoom());
        enter(mode, Path.EMPTY);
        playback.resume(before == Player.Motion.REVERSING ? Player.Motion.PAUSED : before);
    }

    public void open(Scene scene) {
        ask(scene.question(), () -> {
            panes = scene.panes();
            camera = TreeCamera.DEFAULT;
            player().restart();
            enter(scene.mode(), scene.place() instanceof Place.At at ? at.path() : Path.EMPTY);
            if (mode != Mode.TRY) {
                move(player -> player.jump(scene.place()::findIn));
            }
        });
    }

    public void setMode(Mode next) {
        if (next != mode) {
            player().pause();
            enter(next, Path.EMPTY);
        }
    }

    private void enter(Mode next, Path drawn) {
        hand().ifPresent(HandPlay::stop);
        mode = next;
        hand = next == Mode.TRY ? new HandPlay(question, drawn, host) : null;
        quiz = new Quiz(this);
        listings.clear();
        tour.endSlideShow();
        motion.reset();
        changed();
    }

    /** Moves the player, which ends a slide show and any drawing by hand. */
    public void move(Consumer<Player> how) {
        if (mode == Mode.TRY) {
            setMode(Mode.WATCH);
        }
        tour.endSlideShow();
        camera = camera.following();
        how.accept(player());
        changed();
    }

    public void toggle(PaneId pane) {
        panes = pane.toggledIn(panes);
        changed();
    }

    public void look(UnaryOperator<TreeCamera> change) {
        camera = change.apply(camera);
        changed();
    }

    public boolean isMoving() {
        return search != null
                && (player().isBusy()
                        || tour.isSlideShow()
                        || hand().filter(HandPlay::isFinishing).isPresent());
    }

    /** Stops the search if it is moving, and otherwise all counting. */
    public void cancel() {
        if (isMoving()) {
            hand().ifPresentOrElse(HandPlay::stop, () -> move(Player::pause));
        } else {
            counts.cancel();
            search().stopCensus(host);
        }
        changed();
    }

    /** Takes up the counting that was cancelled or has failed. */
    public void retry() {
        if (search().wasStopped()) {
            restartSearch();
        }
        counts.retry();
    }

    /** Whether more frames are needed, though nobody asks for one. */
    public boolean isBusy() {
        return search != null
                && (isMoving()
                        || motion.isPlaying()
                        || !player().isCensusOver()
                        || counts.progress().isPresent());
    }

    /** Takes in what has happened since the last frame, and says whether any pane may have to change. */
    public boolean tick(double now) {
        if (search == null) {
            return false;
        }
        boolean changed = search.poll(now);
        changed |= hand != null && hand.poll();
        if (motion.expire(now)) {
            changed = true;
            tour.animationEnded();
        }
        motion.followStep();
        return changed;
    }

    /** Called after the tab is drawn. */
    public void settle() {
        counts.settle();
        charts.settle();
    }

    public void close() {
        hand().ifPresent(HandPlay::stop);
        if (search != null) {
            search.close();
        }
        charts.abandon();
    }
}
