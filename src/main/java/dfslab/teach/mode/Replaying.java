package dfslab.teach.mode;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.teach.figure.CodeView;
import dfslab.teach.figure.Still;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.util.Optional;
import java.util.Set;

/** Stepping through the calls of a recorded program. It has the panes and the keys of Watch. */
public final class Replaying extends Stepping {
    private static final Set<PaneId> PANES_OF_CALLS =
            Set.of(PaneId.STACK, PaneId.TREE, PaneId.FULL_TREE, PaneId.BIG_TREE, PaneId.OVERVIEW);

    private final Notices notices;

    Replaying(TabParts parts, LiveSearch search, Notices notices) {
        super(parts, search);
        this.notices = notices;
    }

    public Replay replay() {
        return (Replay) parts.editor().source();
    }

    @Override
    public Mode mode() {
        return Mode.WATCH;
    }

    @Override
    public Optional<CodeView> code(CodeLanguage language) {
        return replay().code();
    }

    @Override
    public void chooseLine(CodeView source, int line) {
        if (replay().hasCalls() && source.breakpointFor(line).isEmpty()) {
            notices.tell(Message.of("calls.no-breakpoint"));
        }
        super.chooseLine(source, line);
    }

    /** Goes to what is wrong or, if nothing is, begins to play. */
    public void showOutcome() {
        if (replay().evidence().isPresent()) {
            showEvidence();
        } else if (replay().hasCalls()) {
            parts.playback().toggle(true);
        }
    }

    public void showEvidence() {
        replay().evidence().ifPresent(place -> {
            parts.panes().showBoardAndCode();
            parts.playback().move(player -> player.goTo(place));
        });
    }

    @Override
    public Message sentence() {
        return replay().sentence(player().position());
    }

    @Override
    public Still still() {
        return replay().hasCalls() ? super.still().saying(sentence()) : super.still();
    }

    @Override
    public Step.Kind tone() {
        return replay().isWrong(step()) ? Step.Kind.REFUSE : super.tone();
    }

    @Override
    public boolean offers(PaneId pane) {
        return pane == PaneId.CODE || (replay().hasCalls() && PANES_OF_CALLS.contains(pane));
    }
}
