package dfslab.model.tab;

import dfslab.figure.Still;
import dfslab.mycode.Review;
import dfslab.player.Breakpoints;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Narration;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.scene.Place;
import dfslab.search.Step;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** "My code": stepping through the calls of a user's own program. */
public final class Reviewing extends Stepping {
    private final MyCode.Replay replay;

    Reviewing(Tab tab, MyCode.Replay replay) {
        super(tab, replay.search());
        this.replay = replay;
    }

    public static String eventOf(int line) {
        return "line:" + line;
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

    /** The line that has made the call on show; 0 for none. */
    public int callingLine() {
        return replay.calls().lineOf(step());
    }

    /** Only a line that has made a call can stop the search. */
    public void toggleBreakpoint(int line) {
        Breakpoints set = tab.playback().breakpoints();
        if (set.events().contains(eventOf(line))
                || replay.calls().calls().filter(all -> all.callsFrom(line)).isPresent()) {
            tab.playback().setBreakpoints(set.toggled(eventOf(line)));
        }
    }

    /** Goes to what is wrong or, if nothing is, begins to play. */
    void showOutcome() {
        if (hasEvidence()) {
            showEvidence();
        } else if (hasCalls()) {
            tab.playback().toggle(true);
        }
    }

    public boolean hasEvidence() {
        return tab.myCode().review().flatMap(Review::evidence).isPresent();
    }

    public void showEvidence() {
        tab.myCode().review().flatMap(Review::evidence).ifPresent(evidence -> {
            tab.panes().showBoardAndCode();
            tab.playback().move(player -> player.goTo(new Place.At(evidence.kind(), evidence.stack())));
        });
    }

    @Override
    public Message sentence() {
        Step step = step();
        if (!hasCalls()) {
            return Message.of(tab.myCode().review().isPresent() ? "code.nothing-to-show" : "code.ready-none");
        }
        return tab.myCode()
                .review()
                .flatMap(Review::evidence)
                .filter(evidence -> evidence.isMissedAt(step.kind(), step.path()))
                .map(any -> Message.of(step.kind() == Step.Kind.READY ? "code.never-here" : "code.turns-here"))
                .orElseGet(() -> Narration.of(question(), player().position(), count()));
    }

    @Override
    public Still still() {
        return hasCalls() ? super.still().saying(sentence()) : super.still();
    }

    @Override
    public Step.Kind tone() {
        return replay.calls().breaksRules(step()) || replay.calls().isAstray(step()) ? Step.Kind.REFUSE : step().kind();
    }

    /** A path may be reached many times, so the calls that hold a solution are no count of anything. */
    @Override
    Optional<BigInteger> count() {
        return Optional.empty();
    }

    @Override
    Function<Step, String> events() {
        return step -> step.kind() == Step.Kind.ENTER || step.kind() == Step.Kind.REFUSE
                ? eventOf(replay.calls().lineOf(step))
                : "";
    }

    @Override
    public boolean offers(PaneId pane) {
        return pane == PaneId.CODE
                || (hasCalls()
                        && Set.of(PaneId.STACK, PaneId.TREE, PaneId.BIG_TREE, PaneId.OVERVIEW)
                                .contains(pane));
    }

    @Override
    public Optional<Message> status() {
        return super.status().filter(any -> hasCalls());
    }
}
