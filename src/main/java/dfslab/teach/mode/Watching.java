package dfslab.teach.mode;

import dfslab.engine.question.HasImages;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.Question;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import dfslab.engine.work.Urgency;
import dfslab.teach.figure.CodeView;
import dfslab.teach.figure.ListingView;
import dfslab.teach.player.Player;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.util.Optional;
import java.util.OptionalLong;

/** "Watch": the debugger, with every pane on offer. */
public final class Watching extends Stepping {
    /** A solution is far off if playing would take longer than this to get there. */
    private static final double PATIENCE_SECONDS = 60;

    Watching(TabParts parts, LiveSearch search) {
        super(parts, search);
    }

    /** How many steps away the next solution is, if that is far at the present speed. */
    public OptionalLong longWait() {
        return player().motion() == Player.Motion.FINDING_ALL
                ? OptionalLong.empty()
                : search().stepsToNextSolution().stream()
                        .filter(steps -> parts.playback().speed().secondsUntil(steps) > PATIENCE_SECONDS)
                        .findFirst();
    }

    /** The question with all its pruning rules on, if that is known or likely to save steps. */
    public Optional<Question> shorterSearch() {
        Question pruned = Solver.fullyPruned(parts.question());
        if (pruned.equals(parts.question())) {
            return Optional.empty();
        }
        boolean saves = !parts.question().isSmall()
                || parts.counts()
                        .stepsOf(pruned)
                        .filter(other -> other.reached().steps()
                                < search().census().coverage().reached().steps())
                        .isPresent();
        return saves ? Optional.of(pruned) : Optional.empty();
    }

    @Override
    public Message sentence() {
        return parts.bugHunt().sentence().or(this::aboutImages).orElseGet(super::sentence);
    }

    private Optional<Message> aboutImages() {
        return parts.panes().open().contains(PaneId.IMAGES) && step().kind() == Step.Kind.FOUND
                ? parts.question()
                        .narrator()
                        .images(asked ->
                                parts.counts().of(asked, Urgency.DETAIL).value())
                : Optional.empty();
    }

    @Override
    public Step.Kind tone() {
        return parts.bugHunt().tone().orElseGet(super::tone);
    }

    @Override
    public Mode mode() {
        return Mode.WATCH;
    }

    @Override
    public boolean offers(PaneId pane) {
        return canShow(pane, parts);
    }

    /** Whether the tab's question has what a pane shows. */
    static boolean canShow(PaneId pane, TabParts parts) {
        return switch (pane) {
            case CODE -> parts.question() instanceof HasListing;
            case RESULTS, GALLERY -> parts.question().hasSolutions();
            case OVERVIEW -> !parts.panes().staging().hidden();
            case IMAGES -> parts.board() instanceof HasImages;
            default -> true;
        };
    }

    /** In a mystery, choosing a line accuses it. */
    @Override
    public void chooseLine(CodeView code, int line) {
        if (parts.bugHunt().isMystery() && code instanceof ListingView shown) {
            parts.bugHunt().accuse(shown.listing(), line);
        } else {
            super.chooseLine(code, line);
        }
    }
}
