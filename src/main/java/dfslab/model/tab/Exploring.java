package dfslab.model.tab;

import dfslab.figure.Still;
import dfslab.picture.Picture;
import dfslab.player.Player;
import dfslab.player.RunPlan;
import dfslab.player.Speed;
import dfslab.player.SpeedScale;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.MarkedDrawing;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Usage;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.scene.Place;
import dfslab.search.Step;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * "Explore": the solutions, without the steps between them. Its search has every pruning rule on, which changes neither the
 * solutions nor their order. Before the first one, the board shows how much each line is used.
 */
public final class Exploring extends FollowingSearch {
    /** The part of a solution's time in which it is drawn. For the rest it is held. */
    private static final double DRAWING_SHARE = 0.7;
    /** Faster than this, in solutions a second, they appear whole. */
    private static final double FASTEST_DRAWN = 5;

    private BigInteger shown = BigInteger.ZERO;
    private @Nullable Usage drawnUsage;
    private @Nullable Drawing drawnBy;
    private Picture usagePicture = Picture.BLANK;

    Exploring(Tab tab, LiveSearch search) {
        super(tab, search);
    }

    /** The number of the solution on the board; 0 at rest. */
    public BigInteger current() {
        return player().position().found();
    }

    /** During a run, how many solutions have been drawn whole. Only those are listed. */
    public Optional<BigInteger> foundSoFar() {
        Player.Motion motion = player().motion();
        return motion == Player.Motion.PLAYING || motion == Player.Motion.FINDING_ALL
                ? Optional.of(
                        tab.motion().isPlaying()
                                ? current().subtract(BigInteger.ONE).max(BigInteger.ZERO)
                                : current())
                : Optional.empty();
    }

    /** Shows a solution at once, or with 0 the board at rest. */
    public void show(BigInteger number) {
        tab.playback().move(player -> player.goTo(Place.ofSolution(number)));
    }

    public boolean hasNone() {
        return count().equals(Optional.of(BigInteger.ZERO));
    }

    /** Whether solutions go by faster than the list can look them up. */
    public boolean outrunsList() {
        return player().motion() == Player.Motion.FINDING_ALL && !question().isSmall();
    }

    private boolean isAtRest() {
        return step().kind() != Step.Kind.FOUND;
    }

    private Optional<Usage> usage() {
        // Waiting for the count keeps a board that cannot be counted from trying that once for each edge.
        return tab.question() instanceof MarkedQuestion marked
                        && marked.backtracks()
                        && !tab.panes().editsBoard()
                        && count().isPresent()
                ? tab.counts().usageOf(marked.asMarked())
                : Optional.empty();
    }

    @Override
    public Mode mode() {
        return Mode.EXPLORE;
    }

    @Override
    public SpeedScale scale() {
        return SpeedScale.SOLUTIONS;
    }

    @Override
    public boolean offers(PaneId pane) {
        return false;
    }

    @Override
    public Place place() {
        return isAtRest() && !player().isBusy() ? Place.start() : super.place();
    }

    @Override
    RunPlan plan(boolean forward) {
        return solutions(forward, tab.playback().speed());
    }

    @Override
    RunPlan solutions(boolean forward, Speed speed) {
        return RunPlan.solutions(forward, speed, Optional.of(search().index()));
    }

    @Override
    public void step(boolean forward) {
        if (!forward && current().compareTo(BigInteger.ONE) <= 0) {
            show(BigInteger.ZERO);
        } else if (!tab.tour().chooseNext(forward, () -> {})) {
            tab.playback().move(player -> player.toSolution(forward));
        }
    }

    @Override
    public boolean clickToward(long last) {
        boolean goes = current().compareTo(BigInteger.valueOf(last)) < 0 && player().hasNextSolution();
        if (goes) {
            tab.tour().choose(current().add(BigInteger.ONE));
        }
        return goes;
    }

    @Override
    public boolean poll() {
        boolean streams = player().motion() == Player.Motion.PLAYING || player().motion() == Player.Motion.REVERSING;
        double rate = tab.playback().speed().rate();
        if (streams && !current().equals(shown) && !isAtRest() && rate <= FASTEST_DRAWN) {
            tab.tour().draw(DRAWING_SHARE / rate);
        }
        shown = current();
        // Explore shows no steps, so with an index it has no use for the census.
        search().census().setNeeded(search().index().size().isEmpty());
        return false;
    }

    @Override
    public Picture board() {
        Drawing shown = tab.motion().drawing();
        if (!isAtRest()) {
            return shown.result(step());
        }
        Moment ready = Moment.of(Step.ready(search().census().census().root()), 1);
        Optional<Usage> usage = usage();
        if (usage.isEmpty() || !(shown instanceof MarkedDrawing drawing)) {
            return shown.board(ready);
        }
        if (!usage.get().equals(drawnUsage) || !drawing.equals(drawnBy)) {
            drawnUsage = usage.get();
            drawnBy = drawing;
            usagePicture = drawing.usage(usage.get(), ready);
        }
        return usagePicture;
    }

    @Override
    public Still still() {
        return usage().filter(usage -> isAtRest())
                .map(usage -> new Still(question(), step(), 0, board(), Still.legend(question(), usage)))
                .orElseGet(() -> super.still().withBoard(board()));
    }

    @Override
    public Message sentence() {
        if (isAtRest()) {
            return tab.editor().setup().appearance().solid().isPresent()
                    ? restingSentence().then(Message.of("explore.turn"))
                    : restingSentence();
        }
        Message solution = Narration.ofResult(question(), step().path(), current(), count());
        return player().summary()
                .map(end -> Message.of("explore.all-found", end.found()).then(solution))
                .orElse(solution);
    }

    private Message restingSentence() {
        if (tab.panes().editsBoard()) {
            return Message.of("edit.sentence");
        }
        if (tab.panes().staging().hidden() && !player().isBusy()) {
            return Message.of("explore.hidden");
        }
        if (hasNone()) {
            boolean marked = tab.question() instanceof MarkedQuestion question
                    && !question.withoutMarks().equals(question);
            return Message.of(marked ? "explore.none-left" : "results.none");
        }
        if (player().isBusy()) {
            return Message.of("results.looking");
        }
        return usage().map(usage -> {
                    Message about = usage.total().equals(BigInteger.ONE)
                            ? Message.of("explore.only-one")
                            : tab.question().narrator().usage(usage.total());
                    return usage.forcesBeyond((MarkedQuestion) tab.question())
                                    && !usage.total().equals(BigInteger.ONE)
                            ? about.then(Message.of("usage.forced"))
                            : about;
                })
                .orElse(
                        question().backtracks()
                                ? Message.of("explore.ready")
                                : question().narrator().usage(BigInteger.ONE));
    }

    @Override
    public Optional<Message> status() {
        return Optional.empty();
    }

    /** Whether the index is taking the run past stretches of the search that have no solution. */
    public boolean takesShortcuts() {
        return player().isTakingShortcuts();
    }
}
