package dfslab.desktop.model.code;

import dfslab.engine.problem.HasJudge;
import dfslab.engine.question.Drawing;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Message;
import dfslab.mycode.Review;
import dfslab.mycode.Trace;
import dfslab.mycode.calls.RecordedDrawing;
import dfslab.mycode.calls.RecordedSearch;
import dfslab.mycode.process.RunFailure;
import dfslab.mycode.recursion.Recursion;
import dfslab.mycode.source.Recorded;
import dfslab.mycode.source.SourceView;
import dfslab.teach.figure.CodeView;
import dfslab.teach.mode.Replay;
import java.util.List;
import java.util.Optional;

/**
 * A user's program and how far it has got, as its tab shows it.
 *
 * @param contest the problem that judges it, if one does
 * @param program empty until one has been opened
 */
record ProgramRun(
        Optional<HasJudge> contest, Optional<OpenSource> program, MyCode.Stage stage, Recorded search, Drawing draw)
        implements Replay {
    /** A program that has no calls to show. */
    static ProgramRun withoutCalls(Optional<HasJudge> contest, Optional<OpenSource> program, MyCode.Stage stage) {
        return contest.map(problem -> new RecordedSearch(problem.standard(), Optional.empty()))
                .map(none -> new ProgramRun(contest, program, stage, none, new RecordedDrawing(none, Optional.empty())))
                .orElseGet(() -> new ProgramRun(contest, program, stage, Recursion.NONE, Recursion.NONE.drawing()));
    }

    Optional<Review> review() {
        return stage instanceof MyCode.Stage.Reviewed done ? Optional.of(done.review()) : Optional.empty();
    }

    Optional<Trace> trace() {
        return stage instanceof MyCode.Stage.Traced done ? Optional.of(done.trace()) : Optional.empty();
    }

    /** The line that has not compiled or has crashed; 0 for none. */
    int faultyLine() {
        return stage instanceof MyCode.Stage.Refused refused
                ? refused.line()
                : review().map(Review::line)
                        .or(() -> trace().flatMap(Trace::failure).map(RunFailure::line))
                        .orElse(0);
    }

    @Override
    public Message title() {
        return contest.map(HasJudge::title)
                .or(() -> program.map(OpenSource::title))
                .orElse(Message.of("code.pane"));
    }

    /** The verdict, or why there is none yet. */
    @Override
    public Message outcome() {
        if (stage instanceof MyCode.Stage.Refused refused) {
            return refused.why();
        }
        String waiting = stage instanceof MyCode.Stage.Running
                ? (contest.isPresent() ? "code.running" : "calls.running")
                : program.isPresent() ? "code.press-run" : contest.isPresent() ? "code.intro" : "calls.intro";
        return review().map(Review::verdict)
                .or(() -> trace().map(done ->
                        done.recursion().hasCalls() ? done.recursion().summary() : Message.of("code.nothing-to-show")))
                .orElse(Message.of(waiting));
    }

    @Override
    public boolean hasCalls() {
        return search.hasCalls();
    }

    @Override
    public Optional<CodeView> code() {
        return program.map(open -> new SourceView(open.figure(), search, faultyLine()));
    }

    /** The step that shows what a judge has found, or the call that a program has failed in. */
    @Override
    public Optional<Place> evidence() {
        return review().flatMap(Review::evidence)
                .<Place>map(found -> new Place.At(found.kind(), found.stack()))
                .or(() -> trace().flatMap(Trace::failedIn).map(stack -> new Place.At(Step.Kind.LEAVE, stack)));
    }

    @Override
    public Message sentence(Position position) {
        Step step = position.step();
        if (!hasCalls()) {
            return Message.of(review().isPresent() || trace().isPresent() ? "code.nothing-to-show" : "code.ready-none");
        }
        return review().flatMap(Review::evidence)
                .filter(evidence -> evidence.isMissedAt(step.kind(), step.path()))
                .map(any -> Message.of(step.kind() == Step.Kind.READY ? "code.never-here" : "code.turns-here"))
                .orElseGet(() -> search.sentence(position, Optional.empty()));
    }

    @Override
    public boolean isWrong(Step step) {
        return search.isWrong(step);
    }

    @Override
    public List<String> printedBy(Step step) {
        return trace().map(trace -> trace.recursion().printedBy(step)).orElse(List.of());
    }
}
