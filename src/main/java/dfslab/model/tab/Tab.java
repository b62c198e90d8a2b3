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
    private final BugHunt bugHunt;
    private final MyCode myCode;
    private final Playback playback;
    private final BoardMotion motion;
    private final ResultTour tour = new ResultTour(this);
    private final Map<CodeLanguage, Listing> listings = new EnumMap<>(CodeLanguage.class);
    private Question question;
    private Drawing drawing;
    private Searches searches;
    private Activity activity;
    /** The path of Try it, which waits while the user is in another mode. */
    private Path drawn = Path.EMPTY;

    /** So does a round of Predict, which goes on noting the steps that are seen. */
    private Optional<Predicting> quiz = Optional.empty();

    private boolean shown;

    /** A tab begins hidden, in Explore. */
    public Tab(Question first, Scope scope, Host host) {
        this.host = host;
        this.scope = scope;
        scope.setSuspended(true);
        question = first;
        drawing = Setup.of(first).draw();
        panes = new Panes(host);
        bugHunt = new BugHunt(this, host);
        myCode = new MyCode(first.type(), scope, host, this::showOtherCalls);
        counts = new Counts(scope, this::hidesAnswers);
        searches = Searches.of(first, counts, this::hidesWhatIsToCome, scope, host);
        activity = new Exploring(this, searches.solutions());
        playback = new Playback(this, host);
        motion = new BoardMotion(this, host);
        editor = new Editor(Setup.of(first), scope, host, this::install);
    }

    public Question question() {
        return question;
    }

    /** What draws the tab's question. */
    public Drawing drawing() {
        return drawing;
    }

    /** What draws the steps on show, which in My code are not those of the tab's question. */
    public Drawing stepDrawing() {
        return activity(FollowingSearch.class).map(FollowingSearch::drawing).orElse(drawing);
    }

    public MyCode myCode() {
        return myCode;
    }

    public boolean showsMyCode() {
        return activity instanceof Reviewing;
    }

    private void showOtherCalls() {
        if (showsMyCode()) {
            panes.moveCamera(camera -> TreeCamera.DEFAULT.zoomed(camera.zoom()));
            panes.showBoardAndCode();
            Reviewing next = new Reviewing(this, myCode.replay());
            begin(next);
            next.showOutcome();
        }
    }

    public Editor editor() {
        return editor;
    }

    public LiveSearch search() {
        return activity.search();
    }

    public Counts counts() {
        return counts;
    }

    public Panes panes() {
        return panes;
    }

    public boolean hidesAnswers() {
        return panes.staging().hidden();
    }

    /** In Predict, the results ahead would be the answers to its questions. */
    private boolean hidesWhatIsToCome() {
        return hidesAnswers() || activity instanceof Predicting;
    }

    public BugHunt bugHunt() {
        return bugHunt;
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

    public boolean isIn(Mode mode) {
        return activity.mode() == mode && !showsMyCode();
    }

    public void setMode(Mode mode) {
        if (!isIn(mode)) {
            Mode before = activity.mode();
            // Plain DFS has its one solution near its end, where there is little left to watch.
            boolean carriesOver = question.backtracks() && !showsMyCode();
            setAside();
            begin(mode);
            if (carriesOver) {
                searches.carryOver(before, mode);
            }
        }
    }

    public void showMyCode() {
        if (!showsMyCode()) {
            setAside();
            begin(new Reviewing(this, myCode.replay()));
        }
    }

    private void setAside() {
        activity.stop();
        quiz = activity(Predicting.class).or(() -> quiz).filter(Predicting::hasBegun);
        drawn = activity(Trying.class).map(Trying::path).orElse(drawn);
    }

    public Listing listing(CodeLanguage language) {
        return listings.computeIfAbsent(
                language, key -> Program.listing(showsMyCode() ? question : activity.question(), key));
    }

    public TreeCamera camera() {
        return panes.camera().withRefusals(!playback.skipsRefusals()).with(panes.staging());
    }

    /** A scene cannot hold a user's program, so in My code it is the question that waits behind that. */
    public Scene scene() {
        Scene scene = new Scene(editor.setup(), activity.place(), activity.mode(), panes.open(), panes.staging());
        return showsMyCode() ? scene.in(Mode.EXPLORE).at(Place.start()) : scene;
    }

    public void open(Scene scene, Origin origin) {
        editor.open(scene, origin, this::show);
    }

    /** Opens a scene that takes time to read. That begins when the tab is shown. */
    public void open(Work<Scene> reading) {
        editor.open(reading, this::show);
    }

    public boolean canUndo() {
        return activity.canUndo() || (editor.canUndo() && !showsMyCode());
    }

    public void undo() {
        if (activity.canUndo()) {
            activity.undo();
        } else {
            editor.undo();
        }
    }

    private void show(Scene scene) {
        activity.stop();
        panes.reset(scene);
        quiz = Optional.empty();
        drawn = scene.mode() == Mode.TRY && scene.place() instanceof Place.At at ? at.path() : Path.EMPTY;
        begin(scene.mode());
        searches.goTo(scene.place(), scene.mode());
    }

    private void install(Setup setup, Drawing next) {
        motion.changed(drawing, next);
        drawing = next;
        if (setup.question().equals(question)) {
            return;
        }
        Player.Motion before =
                showsMyCode() ? Player.Motion.PAUSED : search().player().motion();
        activity.stop();
        // Find all on another board could race for ever.
        boolean goesOn = before == Player.Motion.PLAYING
                || (before == Player.Motion.FINDING_ALL
                        && setup.question().unfiltered().equals(question.unfiltered()));
        question = setup.question();
        drawn = Path.EMPTY;
        quiz = Optional.empty();
        searches.close();
        searches = Searches.of(question, counts, this::hidesWhatIsToCome, scope, host);
        counts.answers().retry();
        panes.restage(staging -> staging.withUntil(0));
        panes.moveCamera(camera -> TreeCamera.DEFAULT.zoomed(camera.zoom()));
        begin(showsMyCode() ? Mode.EXPLORE : activity.mode());

        playback.resume(goesOn ? before : Player.Motion.PAUSED);
    }

    private void begin(Mode mode) {
        LiveSearch search = searches.of(mode);
        begin(
                switch (mode) {
                    case EXPLORE -> new Exploring(this, search);
                    case WATCH -> new Watching(this, search);
                    case TRY -> new Trying(this, search, searches.byHand(), host, scope, drawn);
                    case PREDICT -> quiz.orElseGet(() -> new Predicting(this, search));
                });
    }

    private void begin(Activity next) {
        if (next.mode() != Mode.EXPLORE) {
            panes.setEditsBoard(false);
        }
        activity = next;
        setShown(shown);
        listings.clear();
        motion.reset();
        host.changed();
    }

    public void setShown(boolean on) {
        shown = on;
        if (on && showsMyCode()) {
            searches.rest();
        } else if (on) {
            searches.activate(activity.mode());
        } else {
            searches.releaseMemory();
        }
        myCode.setOnShow(on && showsMyCode());
        scope.setSuspended(!on);
    }

    /** Whether anything is still being worked out for the question, or would be if the tab were shown. */
    public boolean isWorking() {
        return editor.isPreparing()
                || search().census().isGrowing()
                || counts.answers().progress().isPresent()
                || search().results().pages().progress().isPresent();
    }

    /** Takes in what has happened since the last frame, and says whether any pane may have to change. */
    public boolean tick() {
        boolean changed = search().player().poll();
        changed |= activity.poll();
        quiz.ifPresent(Predicting::poll);
        changed |= motion.expire();
        motion.followStep();
        return changed;
    }

    /** Called after the tab is drawn, to start the work that its views asked for and stop the rest. */
    public void settle() {
        counts.answers().settle();
        search().settle();
    }
}
