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
import dfslab.mycode.Trace;
import dfslab.mycode.Tracing;
import dfslab.mycode.Trial;
import dfslab.mycode.calls.RecordedDrawing;
import dfslab.mycode.calls.RecordedSearch;
import dfslab.mycode.process.CompileError;
import dfslab.mycode.process.RunFailure;
import dfslab.mycode.process.Tools;
import dfslab.mycode.recursion.Recursion;
import dfslab.mycode.source.Guidance;
import dfslab.mycode.source.Recorded;
import dfslab.mycode.source.SourceFile;
import dfslab.teach.mode.Host;
import dfslab.teach.mode.LiveSearch;
import dfslab.teach.mode.Tab;
import dfslab.teach.tree.TreeCamera;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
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

        /** It has been run and not judged. {@code before} has the calls of an earlier version on the same input. */
        record Traced(Trace trace, OptionalInt before) implements Stage {}
    }

    /** The calls of a run, and how they are drawn. */
    private record Calls(Recorded search, Drawing drawing) {}

    private record Result(OpenSource program, Stage stage, Optional<Calls> calls) {}

    /** How many calls a version of the program has made on an input. */
    private record Total(SourceFile source, String input, Guidance guidance, int calls) {}

    private final Optional<HasJudge> contest;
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
    private Optional<Total> lastTotal = Optional.empty();
    private AtomicBoolean isStopped = new AtomicBoolean();
    private boolean showsSetup = true;

    /** The calls on show. */
    record Replay(Recorded calls, LiveSearch search, Drawing drawing) {}

    /** @param contest empty in a tab of the program's own, where nothing is judged */
    MyCode(Optional<HasJudge> contest, Tab tab, Host host) {
        this.contest = contest;
        this.tab = tab;
        this.host = host;
        scope = tab.newScope();
        // A hidden tab's jobs begin again when it is shown, which would run the program unasked.
        running = new Slot(scope.apart());
        looking = new Slot(scope);
    }

    public Optional<HasJudge> contest() {
        return contest;
    }

    void tell(Message note) {
        host.notices().tell(note);
    }

    Tab tab() {
        return tab;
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
        String waiting = stage instanceof Stage.Running
                ? (contest.isPresent() ? "code.running" : "calls.running")
                : program.isPresent() ? "code.press-run" : contest.isPresent() ? "code.intro" : "calls.intro";
        return review().map(Review::verdict)
                .or(() -> trace().map(done ->
                        done.recursion().hasCalls() ? done.recursion().summary() : Message.of("code.nothing-to-show")))
                .orElse(Message.of(waiting));
    }

    public Optional<Trace> trace() {
        return stage instanceof Stage.Traced done ? Optional.of(done.trace()) : Optional.empty();
    }

    /** What a change to the program has done to its number of calls. */
    public Optional<Message> comparison() {
        return stage instanceof Stage.Traced done
                        && done.before().isPresent()
                        && done.trace().total().isPresent()
                ? Optional.of(Message.of(
                        "calls.before-after",
                        done.before().getAsInt(),
                        done.trace().total().getAsInt()))
                : Optional.empty();
    }

    /** Whether a program's own tab shows its input. That makes way for the calls once there are any. */
    public boolean showsSetup() {
        return showsSetup;
    }

    public void toggleSetup() {
        showsSetup = !showsSetup;
        host.changed();
    }

    /** The line that has not compiled or has crashed; 0 for none. */
    public int faultyLine() {
        return stage instanceof Stage.Refused refused
                ? refused.line()
                : review().map(Review::line)
                        .or(() -> trace().flatMap(Trace::failure).map(RunFailure::line))
                        .orElse(0);
    }

    /** Whether the file has been saved since it was read. */
    public boolean hasChanged() {
        return saved.isPresent();
    }

    /** Whether the input or the guidance is no longer that of the verdict. */
    public boolean hasOtherSettings() {
        return (review().isPresent() || trace().isPresent()) && !ranWith.equals(List.of(input, guidance));
    }

    /** For a contest, a blank one stands for the sample. */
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
        guidance = other.call()
                .map(example -> Guidance.NONE.withCall(guidance.call().isEmpty() ? example : guidance.call()))
                .orElse(Guidance.NONE);
        showsSetup = true;
        take(other);
        begin(new Stage.NotRun());
    }

    private void take(OpenSource other) {
        looking.cancel();
        program = Optional.of(other);
        if (contest.isEmpty()) {
            tab.dedicate(other.title());
        }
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
        AtomicBoolean stop = new AtomicBoolean();
        isStopped = stop;
        running.start(
                progress -> attempt(last.reread(), given, guided, tools, stop, progress),
                result -> succeeded(result, given, guided),
                failure -> begin(new Stage.Refused(failure.message(), 0)));
    }

    private Result attempt(
            OpenSource read, String given, Guidance guided, Tools tools, AtomicBoolean stop, Progress progress) {
        SourceFile source = read.source();
        try {
            if (contest.isEmpty()) {
                Trace trace = new Tracing(
                                source,
                                given,
                                read.call().isPresent() ? guided : guided.withCall(""),
                                Trial.usualSeconds(source))
                        .run(tools, stop::get, progress);
                return new Result(
                        read,
                        new Stage.Traced(trace, OptionalInt.empty()),
                        Optional.of(
                                new Calls(trace.recursion(), trace.recursion().drawing())));
            }
            Optional<String> checked =
                    Optional.of(given).filter(text -> !text.isBlank()).map(this::checked);
            Review review =
                    new Trial(contest.get(), source, checked, guided, Trial.usualSeconds(source)).run(tools, progress);
            return new Result(
                    read,
                    new Stage.Reviewed(review),
                    Optional.of(new Calls(review.search(), new RecordedDrawing(review.search(), review.evidence()))));
        } catch (Failure failure) {
            return new Result(
                    read,
                    new Stage.Refused(failure.message(), failure instanceof CompileError error ? error.line() : 0),
                    Optional.empty());
        }
    }

    private String checked(String text) {
        try {
            return Trial.checked(contest.orElseThrow().contest(), text);
        } catch (BadInput e) {
            throw new BadInput("code.bad-input", e.message());
        }
    }

    private void succeeded(Result result, String given, Guidance guided) {
        take(result.program());
        stage = result.stage();
        trace().ifPresent(trace -> {
            SourceFile source = result.program().source();
            stage = new Stage.Traced(
                    trace,
                    lastTotal.stream()
                            .filter(last -> !last.source().equals(source)
                                    && last.input().equals(given)
                                    && last.guidance().equals(guided))
                            .mapToInt(Total::calls)
                            .findFirst());
            trace.total().ifPresent(calls -> lastTotal = Optional.of(new Total(source, given, guided, calls)));
        });
        showsSetup = result.calls().filter(calls -> calls.search().hasCalls()).isEmpty()
                || (input.isBlank()
                        && trace().flatMap(Trace::failure).isPresent()
                        && result.program().source().readsInput());
        replace(result.calls()
                .map(calls -> replayOf(calls.search(), calls.drawing()))
                .orElse(null));
    }

    /** A program that is not judged is first only stopped, so that its calls so far are shown. */
    public void cancel() {
        if (contest.isPresent() || !running.isBusy() || isStopped.getAndSet(true)) {
            running.cancel();
            begin(new Stage.NotRun());
        }
    }

    void close() {
        running.cancel();
        tab.close();
    }

    private Replay replayOf(Recorded calls, Drawing drawing) {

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
            replay = contest.map(problem -> new RecordedSearch(problem.standard(), Optional.empty()))
                    .map(none -> replayOf(none, new RecordedDrawing(none, Optional.empty())))
                    .orElseGet(() -> replayOf(Recursion.NONE, Recursion.NONE.drawing()));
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
