package dfslab.teach.mode;

import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.MarkedDrawing;
import dfslab.engine.marks.Usage;
import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Foldable;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Narration;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Traversal;
import dfslab.teach.figure.Still;
import dfslab.teach.player.Player;
import dfslab.teach.player.RunPlan;
import dfslab.teach.player.Speed;
import dfslab.teach.player.SpeedScale;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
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

    Exploring(TabParts parts, LiveSearch search) {
        super(parts, search);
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
                        parts.motion().isPlaying()
                                ? current().subtract(BigInteger.ONE).max(BigInteger.ZERO)
                                : current())
                : Optional.empty();
    }

    /** Shows a solution at once, or with 0 the board at rest. */
    public void show(BigInteger number) {
        parts.playback().move(player -> player.goTo(Place.ofSolution(number)));
    }

    public boolean hasNone() {
        return count().equals(Optional.of(BigInteger.ZERO));
    }

    /** Whether solutions go by faster than the list can look them up. */
    public boolean outrunsList() {
        return player().motion() == Player.Motion.FINDING_ALL
                && !parts.question().isSmall();
    }

    private boolean isAtRest() {
        return step().kind() != Step.Kind.FOUND;
    }

    private Optional<Usage> usage() {
        // Waiting for the count keeps a board that cannot be counted from trying that once for each edge.
        return parts.question() instanceof HasMarks marked
                        && marked.hasSolutions()
                        && !parts.panes().editsBoard()
                        && count().isPresent()
                ? parts.counts().usageOf(marked.asMarked()).filter(usage -> usage.isTelling(marked))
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
        BigInteger endOfPage = BigInteger.valueOf(parts.panes().staging().until());
        return solutions(forward, parts.playback().speed())
                .stoppingAt(position -> position.step().kind() == Step.Kind.FOUND
                        && position.found().equals(endOfPage));
    }

    @Override
    RunPlan solutions(boolean forward, Speed speed) {
        return RunPlan.solutions(forward, speed, Optional.of(player().locator()));
    }

    @Override
    public void step(boolean forward) {
        if (!forward && current().compareTo(BigInteger.ONE) <= 0) {
            show(BigInteger.ZERO);
        } else if (!parts.tour().chooseNext(forward, () -> {})) {
            parts.playback().move(player -> player.toSolution(forward));
        }
    }

    @Override
    public Optional<Click> nextClick(long last) {
        return Optional.of(new Click(
                        Message.of(subject().hasSolutions() ? "click.solution" : "click.search"),
                        () -> parts.tour().choose(current().add(BigInteger.ONE))))
                .filter(any -> current().compareTo(BigInteger.valueOf(last)) < 0 && player().hasNextSolution());
    }

    @Override
    public int clicksLeft(long last) {
        return last > Integer.MAX_VALUE
                ? 0
                : BigInteger.valueOf(last)
                        .subtract(current())
                        .max(BigInteger.ZERO)
                        .intValue();
    }

    @Override
    public boolean poll() {
        boolean streams = player().motion() == Player.Motion.PLAYING || player().motion() == Player.Motion.REVERSING;
        double rate = parts.playback().speed().rate();
        if (streams && !current().equals(shown) && !isAtRest() && rate <= FASTEST_DRAWN) {
            parts.tour().draw(moves -> DRAWING_SHARE / rate);
        }
        shown = current();
        // Explore shows no steps, so with an index it has no use for the census.
        search().census().setNeeded(player().locator().index().size().isEmpty());
        return false;
    }

    @Override
    public Picture board() {
        Drawing shown = parts.motion().drawing();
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
                .map(usage -> new Still(parts.question(), step(), 0, board(), Still.legend(parts.question(), usage)))
                .orElseGet(() -> isAtRest()
                        ? super.still().withBoard(board())
                        : super.still().asResult(drawing()));
    }

    @Override
    public Message sentence() {
        if (isAtRest()) {
            return Foldable.showsSolid(parts.board())
                    ? restingSentence().then(Message.of("explore.turn"))
                    : restingSentence();
        }
        if (parts.question() instanceof Traversal traversal) {
            // While the result is being drawn, its sentence would tell how the drawing ends.
            return parts.counts()
                    .resultOf(traversal)
                    .filter(known -> !parts.motion().isPlaying())
                    .map(Traversal.Result::sentence)
                    .orElse(Message.of("explore.under-way"));
        }
        Message solution = Narration.ofResult(parts.question(), step().path(), current(), count());
        return player().summary()
                .map(end -> Message.of("explore.all-found", end.found()).then(solution))
                .orElse(solution);
    }

    private Message restingSentence() {
        if (parts.panes().editsBoard()) {
            return Message.of("edit.sentence");
        }
        if (parts.panes().staging().hidden() && !player().isBusy()) {
            return Message.of("explore.hidden");
        }
        if (hasNone()) {
            boolean marked = !parts.question().withoutMarks().equals(parts.question());
            return Message.of(marked ? "explore.none-left" : "results.none");
        }
        if (player().isBusy()) {
            return Message.of("results.looking");
        }
        return usage().map(usage -> {
                    Message about = usage.total().equals(BigInteger.ONE)
                            ? Message.of("explore.only-one")
                            : parts.question().narrator().usage(usage.total());
                    return usage.forcesBeyond((HasMarks) parts.question())
                                    && !usage.total().equals(BigInteger.ONE)
                            ? about.then(Message.of("usage.forced"))
                            : about;
                })
                .orElse(
                        parts.question().hasSolutions()
                                ? parts.question() instanceof HasMarks marked
                                        ? marked.markWords().invitation()
                                        : Message.of("explore.ready")
                                : parts.question().narrator().usage(BigInteger.ONE));
    }

    /** Whether the index is taking the run past stretches of the search that have no solution. */
    public boolean takesShortcuts() {
        return player().isTakingShortcuts();
    }
}
