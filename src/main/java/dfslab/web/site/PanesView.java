package dfslab.web.site;

import static java.util.stream.Collectors.joining;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Listing;
import dfslab.engine.listing.Program;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.question.HasImages;
import dfslab.engine.question.Labels;
import dfslab.engine.question.Question;
import dfslab.engine.search.Step;
import dfslab.engine.text.Words;
import dfslab.teach.figure.ListingView;
import dfslab.teach.figure.ResultFigure;
import dfslab.teach.figure.StackFrame;
import dfslab.teach.mode.BugHunt;
import dfslab.teach.mode.Exploring;
import dfslab.teach.mode.ResultList;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import dfslab.web.markup.Figures;
import dfslab.web.markup.Html;
import dfslab.web.markup.SvgPainter;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tab's board, or what takes its place, and the panes beside it. */
record PanesView(Widgets widgets, Screen screen, CodeLanguage code) {
    private static final Box BETWEEN_TWO = new Box(0, 0, 350, 480);
    private static final int TILES = 12;
    private static final double TILE = 68;

    private Tab tab() {
        return screen.tab;
    }

    /** On a phone the panes lie below the board, so a button at its foot names them and scrolls there. */
    Html centre(boolean boardHasFocus) {
        String below = Stream.of(
                        PaneId.TREE, PaneId.FULL_TREE, PaneId.PRUNING, PaneId.CODE, PaneId.STACK, PaneId.RESULTS)
                .filter(screen::shows)
                .findFirst()
                .map(pane -> pane == PaneId.PRUNING
                        ? "web.pruning"
                        : pane == PaneId.FULL_TREE ? "pane.tree" : "pane." + Words.of(pane))
                .orElse("strip.options");
        return Html.all(
                picture(boardHasFocus), Html.tag("button").with("id", "below").of(widgets.say(below) + " ↓"));
    }

    private Html picture(boolean boardHasFocus) {
        Tab tab = tab();
        if (screen.shows(PaneId.BIG_TREE)) {
            return tree(Figures.IN_ITS_PLACE);
        }
        if (screen.shows(PaneId.GALLERY)) {
            return results();
        }
        if (screen.shows(PaneId.OVERVIEW)) {
            return tab.search()
                    .overview(
                            0,
                            Math.max(
                                    1,
                                    tab.search().census().coverage().reached().steps()),
                            Figures.IN_ITS_PLACE)
                    .map(chart -> widgets.picture(
                            "pane.overview",
                            chart.at(tab.search().player().position().number()),
                            widgets.say("pane.overview"),
                            point -> chart.slabAt(point)
                                    .ifPresent(slab -> tab.playback()
                                            .move(player ->
                                                    player.show(slab.subtree().entry())))))
                    .orElse(Html.NOTHING);
        }
        Step step = tab.view().step();
        if (screen.shows(PaneId.IMAGES) && tab.view().drawing() instanceof HasImages drawing) {
            return widgets.picture(
                    "pane.images",
                    drawing.images(
                            step.call().path(),
                            step.kind() == Step.Kind.FOUND ? tab.motion().fraction() : 1),
                    widgets.say("pane.images"),
                    point -> tab.tour().turnImages());
        }
        Picture board = tab.motion().board().with(screen.board.decoration(boardHasFocus));
        String words = screen.board
                .cursorText()
                .filter(any -> boardHasFocus)
                .map(widgets::say)
                .orElseGet(() -> new Figures(widgets.language()).describe(tab.question(), step.path()) + " "
                        + widgets.say("web.board-keys"));
        return Html.all(
                SvgPainter.frameOf(board)
                        .with("id", "board")
                        .with("tabindex", 0)
                        .with("role", "application")
                        .with("aria-label", words)
                        .of(widgets.shapesOf(board)),
                new Figures(widgets.language()).notes(board.notes()));
    }

    /** For a lesson's page, the problem's commands that change only the picture, such as folding the solid. */
    Html tools() {
        return Html.all(screen.controls.commands().stream()
                .filter(command -> screen.offers(command, true))
                .map(command -> widgets.pressable("button", command.key(), true, command.effect())
                        .with("data-shows", "")
                        .of(widgets.say(command.key()) + " (" + command.keys() + ")")));
    }

    Html beside() {
        boolean hasTree =
                (screen.shows(PaneId.TREE) || screen.shows(PaneId.FULL_TREE)) && !screen.shows(PaneId.BIG_TREE);
        Html column = Html.all(
                Html.when(
                        tab().question().tactics().isFaulty()
                                && !tab().bugHunt().isMystery()
                                && tab().isIn(Mode.WATCH),
                        this::solved),
                Html.when(screen.shows(PaneId.PRUNING), new OptionsView(widgets, screen)::pruning),
                Html.when(screen.shows(PaneId.CODE), this::listing),
                Html.when(screen.shows(PaneId.STACK), this::stack),
                Html.when(screen.shows(PaneId.RESULTS) && !screen.shows(PaneId.GALLERY), this::results));
        return Html.all(
                Html.when(
                        hasTree,
                        () -> Html.tag("div.pane.drawn")
                                .of(tree(column.toString().isEmpty() ? Figures.BESIDE_THE_BOARD : BETWEEN_TWO))),
                Html.when(
                        !column.toString().isEmpty(),
                        () -> Html.tag("div.pane.column").with("id", "column").of(column)));
    }

    private Html tree(Box area) {
        return tab().search()
                .tree(tab().view().drawing(), tab().camera(), area)
                .map(tree -> widgets.picture("pane.tree", tree.picture(), widgets.say("pane.tree"), point -> {
                    // In Predict the page has no way back from another step.
                    if (!tab().isIn(Mode.PREDICT)) {
                        tab().playback().click(tree, point);
                    }
                }))
                .orElse(Html.NOTHING);
    }

    private Html listing() {
        if (!(tab().view().code(code).orElse(null) instanceof ListingView view)) {
            return Html.NOTHING;
        }
        return new Figures(widgets.language())
                .code(
                        view.listing(),
                        view.lineOf(tab().view().step()),
                        (line, index) -> !tab().bugHunt().isMystery()
                                ? line
                                : widgets.acting(
                                                line,
                                                "line." + (index + 1),
                                                any -> tab().activity().chooseLine(view, index))
                                        .with("role", "button")
                                        .with("tabindex", 0));
    }

    /** What a mistake comes to: the lines of the right program that it lacks, and a solution that it loses or invents. */
    private Html solved() {
        BugHunt hunt = tab().bugHunt();
        Question faulty = tab().question();
        List<String> wrong = Program.listing(faulty, code).stream()
                .flatMap(listing -> listing.lines().stream())
                .map(Listing.Line::text)
                .toList();
        List<Listing.Line> mended = Program.listing(faulty.withoutMistake(), code).stream()
                .flatMap(listing -> listing.lines().stream())
                .filter(line -> !wrong.contains(line.text()))
                .toList();
        return Html.tag("div.solved")
                .with("id", "solved")
                .of(
                        Html.when(
                                !mended.isEmpty(),
                                () -> Html.all(
                                        Html.tag("h3").of(widgets.say("web.mended")),
                                        new Figures(widgets.language())
                                                .code(new Listing(mended, false), -1, (line, index) -> line))),
                        hunt.witness()
                                .map(witness -> Html.tag("div.witness")
                                        .of(
                                                widgets.picture(
                                                        tab().board().thumbnail(witness.path()),
                                                        widgets.say(hunt.describe(witness))),
                                                Html.tag("p").of(widgets.say(hunt.describe(witness)))))
                                .orElse(Html.NOTHING));
    }

    private Html stack() {
        Step step = tab().view().step();
        Labels labels = tab().view().labels();
        List<StackFrame> frames = (step.kind() == Step.Kind.READY
                        ? Stream.<StackFrame>of()
                        : StackFrame.of(step).stream())
                .map(frame -> tab().view().position().isEmpty() ? frame.byHand() : frame)
                .toList();
        return Html.tag("div.stack")
                .of(
                        Html.tag("h3").of(widgets.say("pane.stack")),
                        widgets.picture(
                                Figures.stack(frames, labels),
                                frames.stream()
                                        .limit(20)
                                        .map(frame -> frame.label(labels))
                                        .collect(joining(", "))));
    }

    /** The page of twelve results that contains the current result. The slider leads to the others. */
    private Html results() {
        Tab tab = tab();
        ResultList results = tab.search().results();
        BigInteger current = tab.search().player().position().found();
        BigInteger count = tab.activity(Exploring.class)
                .flatMap(Exploring::foundSoFar)
                .orElse(results.size())
                .min(results.size());
        BigInteger last = current.min(count).max(BigInteger.ONE).subtract(BigInteger.ONE);
        BigInteger before = last.subtract(last.mod(BigInteger.valueOf(TILES)));
        return Html.all(
                Html.tag("h3").of(widgets.say("pane.results")),
                Html.tag("div.tiles")
                        .of(Html.all(IntStream.rangeClosed(1, TILES).mapToObj(at -> {
                            BigInteger number = before.add(BigInteger.valueOf(at));
                            return Optional.of(number)
                                    .filter(any -> number.compareTo(count) <= 0)
                                    .flatMap(results::get)
                                    .map(path -> ResultFigure.of(
                                            number,
                                            path,
                                            tab.board(),
                                            tab.question().notation()))
                                    .map(figure -> widgets.pressable(
                                                    "button.tile",
                                                    "result." + at,
                                                    true,
                                                    () -> tab.tour().choose(number))
                                            .of(widgets.picture(
                                                    figure.card(number.equals(current), TILE),
                                                    number + ": " + figure.text())))
                                    .orElse(Html.NOTHING);
                        }))));
    }
}
