package dfslab.desktop.model.code;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.question.Drawing;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Message;
import dfslab.mycode.Review;
import dfslab.mycode.SourceView;
import dfslab.teach.figure.CodeView;
import dfslab.teach.figure.Still;
import dfslab.teach.mode.Stepping;
import dfslab.teach.mode.TabParts;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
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
        return replay.calls().calls().isPresent();
    }

    @Override
    public Optional<CodeView> code(CodeLanguage language) {
        return code.program().map(open -> new SourceView(open.figure(), replay.calls(), code.faultyLine()));
    }

    @Override
    public void setShown(boolean on) {
        code.setOnShow(on);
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
        return code.review().flatMap(Review::evidence).isPresent();
    }

    public void showEvidence() {
        code.review().flatMap(Review::evidence).ifPresent(evidence -> {
            parts.panes().showBoardAndCode();
            parts.playback().move(player -> player.goTo(new Place.At(evidence.kind(), evidence.stack())));
        });
    }

    @Override
    public Message sentence() {
        Step step = step();
        if (!hasCalls()) {
            return Message.of(code.review().isPresent() ? "code.nothing-to-show" : "code.ready-none");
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
        return replay.calls().breaksRules(step()) || replay.calls().isAstray(step()) ? Step.Kind.REFUSE : step().kind();
    }

    @Override
    public boolean offers(PaneId pane) {
        return pane == PaneId.CODE
                || (hasCalls()
                        && Set.of(PaneId.STACK, PaneId.TREE, PaneId.FULL_TREE, PaneId.BIG_TREE, PaneId.OVERVIEW)
                                .contains(pane));
    }
}
