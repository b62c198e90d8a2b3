package dfslab.desktop.model.code;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.question.Drawing;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Message;
import dfslab.mycode.Review;
import dfslab.mycode.Trace;
import dfslab.mycode.source.SourceView;
import dfslab.teach.figure.CodeView;
import dfslab.teach.figure.Still;
import dfslab.teach.mode.Stepping;
import dfslab.teach.mode.TabParts;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** "My code": stepping through the calls of a user's own program. */
public final class Reviewing extends Stepping {
    private final MyCode code;
    private final MyCode.Replay replay;

    Reviewing(TabParts parts, MyCode code) {
        super(parts, code.replay().search());
        this.code = code;
        replay = code.replay();
    }

    public MyCode myCode() {
        return code;
    }

    /** It has Watch's panes and keys. It is no mode of its own because a scene names those, and none may run a program. */
    @Override
    public Mode mode() {
        return Mode.WATCH;
    }

    @Override
    public Drawing drawing() {
        return replay.drawing();
    }

    public boolean hasCalls() {
        return replay.calls().hasCalls();
    }

    @Override
    public Optional<CodeView> code(CodeLanguage language) {
        return code.program().map(open -> new SourceView(open.figure(), replay.calls(), code.faultyLine()));
    }

    @Override
    public void setShown(boolean on) {
        code.setOnShow(on);
    }

    @Override
    public void chooseLine(CodeView source, int line) {
        if (hasCalls() && source.breakpointFor(line).isEmpty()) {
            code.tell(Message.of("calls.no-breakpoint"));
        }
        super.chooseLine(source, line);
    }

    /** Goes to what is wrong or, if nothing is, begins to play. */
    public void showOutcome() {
        if (hasEvidence()) {
            showEvidence();
        } else if (hasCalls()) {
            parts.playback().toggle(true);
        }
    }

    public boolean hasEvidence() {
        return evidence().isPresent();
    }

    /** The step that shows what a judge has found, or the call that a program has failed in. */
    private Optional<Place> evidence() {
        return code.review()
                .flatMap(Review::evidence)
                .<Place>map(found -> new Place.At(found.kind(), found.stack()))
                .or(() -> code.trace().flatMap(Trace::failedIn).map(stack -> new Place.At(Step.Kind.LEAVE, stack)));
    }

    public void showEvidence() {
        evidence().ifPresent(place -> {
            parts.panes().showBoardAndCode();
            parts.playback().move(player -> player.goTo(place));
        });
    }

    /** The last lines that a program in a tab of its own has printed by this step. */
    public List<String> printed() {
        return code.trace().map(trace -> trace.recursion().printedBy(step())).orElse(List.of());
    }

    @Override
    public Message sentence() {
        Step step = step();
        if (!hasCalls()) {
            return Message.of(
                    code.review().isPresent() || code.trace().isPresent() ? "code.nothing-to-show" : "code.ready-none");
        }
        return code.review()
                .flatMap(Review::evidence)
                .filter(evidence -> evidence.isMissedAt(step.kind(), step.path()))
                .map(any -> Message.of(step.kind() == Step.Kind.READY ? "code.never-here" : "code.turns-here"))
                .orElseGet(() -> subject().sentence(player().position(), Optional.empty()));
    }

    @Override
    public Still still() {
        return hasCalls() ? super.still().saying(sentence()) : super.still();
    }

    @Override
    public Step.Kind tone() {
        return replay.calls().isWrong(step()) ? Step.Kind.REFUSE : step().kind();
    }

    @Override
    public boolean offers(PaneId pane) {
        return pane == PaneId.CODE
                || (hasCalls()
                        && Set.of(PaneId.STACK, PaneId.TREE, PaneId.FULL_TREE, PaneId.BIG_TREE, PaneId.OVERVIEW)
                                .contains(pane));
    }
}
