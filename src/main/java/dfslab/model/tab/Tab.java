package dfslab.model.tab;

import dfslab.figure.TreeCamera;
import dfslab.model.service.Host;
import dfslab.player.Player;
import dfslab.program.CodeLanguage;
import dfslab.program.Listing;
import dfslab.program.Program;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.scene.Mode;
import dfslab.scene.Place;
import dfslab.scene.Scene;
import dfslab.search.Path;
import dfslab.work.Scope;
import dfslab.work.Work;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** One tab: a question, its search, and what the user is doing with it. While the tab is hidden, none of its work runs. */
public final class Tab {
    private final Host host;
    private final Scope scope;
    private final Editor editor;
    private final Counts counts;
    private final Panes panes;
    private final Playback playback;
    private final BoardMotion motion;
    private final ResultTour tour = new ResultTour(this);
    private final Map<CodeLanguage, Listing> listings = new EnumMap<>(CodeLanguage.class);
    private Question question;
    private Drawing drawing;
    private LiveSearch search;
    private Activity activity = new Watching(this);

    /** A tab begins hidden. */
    public Tab(Question first, Scope scope, Host host) {
        this.host = host;
        this.scope = scope;
        scope.setSuspended(true);
        question = first;
        drawing = Setup.of(first).draw();
        search = new LiveSearch(first, scope.newScope(), host);
        counts = new Counts(scope);
        panes = new Panes(host);
        playback = new Playback(this, host);
        motion = new BoardMotion(this, host);
        editor = new Editor(Setup.of(first), scope, host, this::install);
    }

    public Question question() {
        return question;
    }

    public Drawing drawing() {
        return drawing;
    }

    public Editor editor() {
        return editor;
    }

    public LiveSearch search() {
        return search;
    }

    public Counts counts() {
        return counts;
    }

    public Panes panes() {
        return panes;
    }

    public Playback playback() {
        return playback;
    }

    public ResultTour tour() {
        return tour;
    }

    public BoardMotion motion() {
        return motion;
    }

    public Activity activity() {
        return activity;
    }

    /** The activity, if it is of the given kind. */
    public <T> Optional<T> activity(Class<T> kind) {
        return Optional.of(activity).filter(kind::isInstance).map(kind::cast);
    }

    public void setMode(Mode mode) {
        if (mode != activity.mode()) {
            search.player().pause();
            begin(mode, Path.EMPTY);
        }
    }

    public Listing listing(CodeLanguage language) {
        return listings.computeIfAbsent(language, key -> Program.listing(activity.question(), key));
    }

    public TreeCamera camera() {
        return panes.camera().withRefusals(!playback.skipsRefusals());
    }

    public Scene scene() {
        return new Scene(editor.setup(), activity.place(), activity.mode(), panes.open());
    }

    public void open(Scene scene) {
        editor.open(scene, this::show);
    }

    /** Opens a scene that takes time to read. That begins when the tab is shown. */
    public void open(Work<Scene> reading) {
        editor.open(reading, this::show);
    }

    public boolean canUndo() {
        return activity.canUndo() || editor.canUndo();
    }

    public void undo() {
        if (activity.canUndo()) {
            activity.undo();
        } else {
            editor.undo();
        }
    }

    private void show(Scene scene) {
        panes.reset(scene.panes());
        search.player().restart();
        begin(scene.mode(), scene.place() instanceof Place.At at ? at.path() : Path.EMPTY);
        if (activity instanceof FollowingSearch && !scene.place().equals(Place.start())) {
            search.player().goTo(scene.place());
        }
    }

    private void install(Setup setup, Drawing drawn) {
        drawing = drawn;
        motion.stop();
        if (setup.question().equals(question)) {
            return;
        }
        Player.Motion before = search.player().motion();
        question = setup.question();
        search.close();
        search = new LiveSearch(question, scope.newScope(), host);
        counts.answers().retry();
        panes.moveCamera(camera -> TreeCamera.DEFAULT.zoomed(camera.zoom()));
        begin(activity.mode(), Path.EMPTY);
        playback.resume(before == Player.Motion.REVERSING ? Player.Motion.PAUSED : before);
    }

    private void begin(Mode mode, Path drawn) {
        activity.stop();
        activity = switch (mode) {
            case WATCH -> new Watching(this);
            case TRY -> new Trying(this, host, scope, drawn);
            case PREDICT -> new Predicting(this);
        };
        listings.clear();
        motion.reset();
        host.changed();
    }

    public void setShown(boolean shown) {
        scope.setSuspended(!shown);
    }

    /** Whether anything is still being worked out for the question, or would be if the tab were shown. */
    public boolean isWorking() {
        return editor.isPreparing()
                || search.census().isGrowing()
                || counts.answers().progress().isPresent();
    }

    /** Takes in what has happened since the last frame, and says whether any pane may have to change. */
    public boolean tick() {
        boolean changed = search.player().poll();
        changed |= activity.poll();
        if (motion.expire()) {
            changed = true;
            tour.animationEnded();
        }
        motion.followStep();
        return changed;
    }

    /** Called after the tab is drawn, to start the work that its views asked for and stop the rest. */
    public void settle() {
        counts.answers().settle();
        search.settle();
    }
}
