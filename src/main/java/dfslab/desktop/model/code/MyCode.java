package dfslab.desktop.model.code;

import dfslab.engine.problem.HasJudge;
import dfslab.engine.question.Drawing;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.SharedIndex;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Slot;
import dfslab.io.file.Decoded;
import dfslab.mycode.Review;
import dfslab.mycode.Trial;
import dfslab.mycode.calls.RecordedDrawing;
import dfslab.mycode.calls.RecordedSearch;
import dfslab.mycode.process.CompileError;
import dfslab.mycode.process.Tools;
import dfslab.mycode.source.Guidance;
import dfslab.teach.mode.Host;
import dfslab.teach.mode.LiveSearch;
import dfslab.teach.mode.Tab;
import dfslab.teach.tree.TreeCamera;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tab's "My code": a user's program, and what came of its last run. Nothing here runs it but {@link #run}. */
public final class MyCode {
    private static final double SECONDS_PER_LOOK = 1;

    /** How far the program has got. */
    public sealed interface Stage {
        record NotRun() implements Stage {}

        record Running() implements Stage {}

        /** It could not be run. The line is where the compiler has stopped, or 0. */
        record Refused(Message why, int line) implements Stage {}

        record Reviewed(Review review) implements Stage {}
    }

    private record Result(OpenSource program, Stage stage, RecordedSearch search, Drawing drawing) {}

    private final HasJudge problem;
    private final Tab tab;
    private final Scope scope;
    private final Host host;

    private final Slot running;
    private final Slot looking;
    private Optional<OpenSource> program = Optional.empty();
    private String input = "";
    private Guidance guidance = Guidance.NONE;
    private List<Object> ranWith = List.of();
    private Stage stage = new Stage.NotRun();
    private @Nullable Replay replay;
    private Optional<OpenSource> saved = Optional.empty();
    private boolean onShow;
    private boolean lookIsDue;

    /** The calls on show. */
    record Replay(RecordedSearch calls, LiveSearch search, Drawing drawing) {}

    MyCode(HasJudge problem, Tab tab, Host host) {
        this.problem = problem;
        this.tab = tab;
        this.host = host;
        scope = tab.newScope();
        // A hidden tab's jobs begin again when it is shown, which would run the program unasked.
        running = new Slot(scope.apart());
        looking = new Slot(scope);
    }

    public HasJudge problem() {
        return problem;
    }

    public boolean isShown() {
        return tab.activity() instanceof Reviewing;
    }

    /** Puts My code on show in its tab. */
    public void show() {
        if (!isShown()) {
            tab.showOther(parts -> new Reviewing(parts, this));
        }
    }

    public Optional<OpenSource> program() {
        return program;
    }

    public Stage stage() {
        return stage;
    }

    public Optional<Review> review() {
        return stage instanceof Stage.Reviewed done ? Optional.of(done.review()) : Optional.empty();
    }

    /** The verdict, or why there is none yet. */
    public Message outcome() {
        if (stage instanceof Stage.Refused refused) {
            return refused.why();
        }
        String waiting =
                stage instanceof Stage.Running ? "code.running" : program.isPresent() ? "code.press-run" : "code.intro";
        return review().map(Review::verdict).orElse(Message.of(waiting));
    }

    /** The line that has not compiled or has crashed; 0 for none. */
    public int faultyLine() {
        return stage instanceof Stage.Refused refused
                ? refused.line()
                : review().map(Review::line).orElse(0);
    }

    /** Whether the file has been saved since it was read. */
    public boolean hasChanged() {
        return saved.isPresent();
    }

    /** Whether the input or the guidance is no longer that of the verdict. */
    public boolean hasOtherSettings() {
        return review().isPresent() && !ranWith.equals(List.of(input, guidance));
    }

    /** Blank for the contest's sample. */
    public String input() {
        return input;
    }

    public void setInput(String text) {
        input = text;
        host.changed();
    }

    public Guidance guidance() {
        return guidance;
    }

    public void guide(Guidance other) {
        guidance = other;
        host.changed();
    }

    public void open(OpenSource other) {
        running.cancel();
        guidance = Guidance.NONE;
        take(other);
        begin(new Stage.NotRun());
    }

    private void take(OpenSource other) {
        looking.cancel();
        program = Optional.of(other);
        saved = Optional.empty();
        lookLater();
    }

    /** The last run's calls go first, since there may be no room for two recordings. */
    private void begin(Stage next) {
        stage = next;
        replace(null);
    }

    /** Runs the program as its file is now. */
    public void run(Tools tools) {
        saved.ifPresent(this::take);
        OpenSource last = program.orElseThrow();
        String given = input;
        Guidance guided = guidance;
        ranWith = List.of(given, guided);
        begin(new Stage.Running());
        running.start(
                progress -> attempt(last.reread(), given, guided, tools, progress),
                this::succeeded,
                failure -> begin(new Stage.Refused(failure.message(), 0)));
    }

    private Result attempt(OpenSource read, String given, Guidance guided, Tools tools, Progress progress) {
        Optional<String> checked =
                Optional.of(given).filter(text -> !text.isBlank()).map(text -> checked(text));
        Stage reached;
        try {
            reached = new Stage.Reviewed(
                    new Trial(problem, read.source(), checked, guided, Trial.usualSeconds(read.source()))
                            .run(tools, progress));
        } catch (Failure failure) {
            reached = new Stage.Refused(failure.message(), failure instanceof CompileError error ? error.line() : 0);
        }
        Optional<Review> review =
                reached instanceof Stage.Reviewed done ? Optional.of(done.review()) : Optional.empty();
        RecordedSearch search = review.map(Review::search).orElseGet(this::noCalls);
        return new Result(read, reached, search, new RecordedDrawing(search, review.flatMap(Review::evidence)));
    }

    private String checked(String text) {
        try {
            return Trial.checked(problem.contest(), text);
        } catch (BadInput e) {
            throw new BadInput("code.bad-input", e.message());
        }
    }

    private void succeeded(Result result) {
        take(result.program());
        stage = result.stage();
        replace(replayOf(result.search(), result.drawing()));
    }

    public void cancel() {
        running.cancel();
        begin(new Stage.NotRun());
    }

    private RecordedSearch noCalls() {
        return new RecordedSearch(problem.standard(), Optional.empty());
    }

    private Replay replayOf(RecordedSearch calls, Drawing drawing) {

        return new Replay(
                calls, new LiveSearch(calls, SharedIndex.none(), () -> false, scope.newScope(), host), drawing);
    }

    private void replace(@Nullable Replay next) {
        if (replay != null) {
            replay.search().close();
        }
        replay = next;
        if (isShown()) {
            tab.panes().moveCamera(camera -> TreeCamera.DEFAULT.zoomed(camera.zoom()));
            tab.panes().showBoardAndCode();
            tab.showOther(parts -> new Reviewing(parts, this)).showOutcome();
        }
        host.changed();
    }

    public Replay replay() {
        if (replay == null) {
            replay = replayOf(noCalls(), new RecordedDrawing(noCalls(), Optional.empty()));
        }
        return replay;
    }

    public void setOnShow(boolean on) {
        onShow = on;
        if (replay != null) {
            replay.search().setActive(on);
        }
        lookLater();
    }

    /** Editors save in too many ways for a watch service, so the file is read once a second while the mode is on show. */
    private void lookLater() {
        if (onShow
                && !lookIsDue
                && saved.isEmpty()
                && program.flatMap(OpenSource::file).isPresent()) {
            lookIsDue = true;
            scope.after(SECONDS_PER_LOOK, this::look);
        }
    }

    private void look() {
        lookIsDue = false;
        OpenSource shown = program.orElseThrow();
        shown.file()
                .ifPresent(file -> looking.start(
                        progress -> Optional.of(
                                        Decoded.read(file, Optional.empty()).roughText())
                                .filter(text -> !text.equals(shown.source().text()))
                                .map(text -> OpenSource.of(text, shown.file())),
                        newer -> {
                            saved = newer;
                            lookLater();
                        },
                        unreadable -> lookLater()));
    }
}
