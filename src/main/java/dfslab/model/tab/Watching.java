package dfslab.model.tab;

import dfslab.player.Player;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.search.Step;
import dfslab.text.Message;
import dfslab.work.Urgency;
import java.util.Optional;
import java.util.OptionalLong;

/** "Watch": the debugger, with every pane on offer. */
public final class Watching extends Stepping {
    /** A solution is far off if playing would take longer than this to get there. */
    private static final double PATIENCE_SECONDS = 60;

    Watching(Tab tab, LiveSearch search) {
        super(tab, search);
    }

    /** How many steps away the next solution is, if that is far at the present speed. */
    public OptionalLong longWait() {
        return player().motion() == Player.Motion.FINDING_ALL
                ? OptionalLong.empty()
                : search().stepsToNextSolution().stream()
                        .filter(steps -> tab.playback().speed().secondsUntil(steps) > PATIENCE_SECONDS)
                        .findFirst();
    }

    /** The question with all its pruning rules on, if that is known or likely to save steps. */
    public Optional<Question> shorterSearch() {
        Question pruned = Solver.fullyPruned(question());
        if (pruned.equals(question())) {
            return Optional.empty();
        }
        boolean saves = !question().isSmall()
                || tab.counts()
                        .stepsOf(pruned)
                        .filter(other -> other.reached().steps()
                                < search().census().coverage().reached().steps())
                        .isPresent();
        return saves ? Optional.of(pruned) : Optional.empty();
    }

    @Override
    public Message sentence() {
        return tab.bugHunt().sentence().or(this::aboutImages).orElseGet(super::sentence);
    }

    private Optional<Message> aboutImages() {
        return tab.panes().open().contains(PaneId.IMAGES) && step().kind() == Step.Kind.FOUND
                ? question()
                        .narrator()
                        .images(asked -> tab.counts().of(asked, Urgency.DETAIL).value())
                : Optional.empty();
    }

    @Override
    public Step.Kind tone() {
        return tab.bugHunt().tone().orElse(step().kind());
    }

    @Override
    public Mode mode() {
        return Mode.WATCH;
    }

    @Override
    public boolean offers(PaneId pane) {
        return switch (pane) {
            case OVERVIEW -> !tab.panes().staging().hidden();
            case IMAGES -> tab.drawing().images(step().call().path(), 1).isPresent();
            default -> true;
        };
    }
}
