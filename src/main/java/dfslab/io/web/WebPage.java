package dfslab.io.web;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Listing;
import dfslab.engine.listing.Program;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.HasImages;
import dfslab.engine.question.Question;
import dfslab.engine.search.Census;
import dfslab.engine.search.Progress;
import dfslab.engine.search.State;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Language;
import dfslab.engine.text.RichText;
import dfslab.teach.exercise.Prediction;
import dfslab.teach.figure.Composer;
import dfslab.teach.figure.Figure;
import dfslab.teach.figure.StackFrame;
import dfslab.teach.figure.Still;
import dfslab.teach.figure.Storyboard;
import dfslab.teach.mode.Counts;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.Scene;
import dfslab.teach.scene.Staging;
import dfslab.teach.tree.TreeCamera;
import dfslab.teach.tree.TreeSource;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One page of a lesson as part of a web page. Its first frame is there without any script; the others wait in templates. */
final class WebPage {
    private static final Box BESIDE_THE_BOARD = new Box(0, 0, 480, 440);
    private static final Box IN_ITS_PLACE = new Box(0, 0, 800, 400);
    private static final double STACK_WIDTH = 300;
    private static final int MOST_FRAMES_OF_THE_STACK = 12;

    private final Document document;
    private final Scene scene;
    private final Question question;
    private final Drawing drawing;
    private final Optional<Listing> listing;
    private final Optional<BigInteger> total;
    private final Stretch stretch;

    private final Language language;
    private final Progress progress;

    WebPage(Document document, Scene scene, Language language, CodeLanguage code, Progress progress) {
        this.document = document;
        this.scene = scene;
        this.language = language;
        this.progress = progress;
        question = scene.question();
        drawing = scene.setup().draw();
        listing = Program.listing(question, code);
        total = countOf(question);

        stretch = Stretch.of(scene, drawing, total.filter(known -> !isHidden()), progress);
    }

    /** A page is worth having even if its count is out of reach. */
    private Optional<BigInteger> countOf(Question asked) {
        try {
            return Optional.of(Solver.count(asked, progress));
        } catch (Failure e) {
            return Optional.empty();
        }
    }

    private boolean isHidden() {
        return scene.staging().hidden();
    }

    private boolean shows(PaneId pane) {
        return scene.panes().contains(pane)
                && switch (scene.mode()) {
                    case WATCH -> true;
                    case PREDICT -> pane == PaneId.CODE || pane == PaneId.STACK || pane == PaneId.FULL_TREE;
                    case TRY -> pane == PaneId.CODE;
                    case EXPLORE -> false;
                };
    }

    Html html(String lessonTitle, Lesson.Page page, String place) {
        Stretch.Frame first = stretch.frames().get(0);
        return Html.tag("section.page")
                .of(
                        Html.tag("div.heading")
                                .of(
                                        Html.tag("h2").of(page.title()),
                                        Html.tag("span.muted").of(place)),
                        Html.tag("p.words")
                                .of(Html.all(
                                        RichText.parse(page.text()).stream().map(WebPage::span))),
                        Html.tag("div.panes")
                                .of(
                                        Html.tag("div.pictures").of(pictures(first)),
                                        listing.filter(any -> shows(PaneId.CODE))
                                                .map(lines -> code(lines, first))
                                                .orElse(Html.NOTHING)),
                        Html.tag("p.sentence").with("aria-live", "polite").of(sentence(first)),
                        Html.tag("div.choices").of(),
                        Html.tag("nav")
                                .flagged("hidden", true)
                                .of(
                                        Html.tag("button")
                                                .with("aria-label", document.say("web.back"))
                                                .of("←"),
                                        Html.tag("input")
                                                .with("type", "range")
                                                .with("max", stretch.frames().size() - 1)
                                                .with("value", 0)
                                                .with("aria-label", document.say(stretch.about()))
                                                .empty(),
                                        Html.tag("button.next")
                                                .with("aria-label", document.say("web.next"))
                                                .of("→")),
                        Html.tag("div.heading")
                                .of(
                                        Html.tag("span.stretch.muted").of(document.say(stretch.about())),
                                        Html.tag("span.count").of(count(first))),
                        shows(PaneId.PRUNING) ? calls() : Html.NOTHING,
                        isHidden() && total.isPresent() ? behind("count.reveal", caption()) : Html.NOTHING,
                        hint(),
                        first.asked().isPresent() ? summary(lessonTitle + " · " + page.title()) : Html.NOTHING,
                        Html.all(stretch.frames().stream().map(this::template)));
    }

    private static Html span(RichText.Span span) {
        return switch (span.style()) {
            case PLAIN -> Html.text(span.text());
            case BOLD -> Html.tag("b").of(span.text());
            case CODE -> Html.tag("code").of(span.text());
        };
    }

    private String caption() {
        return document.say(Storyboard.captionOf(question, total, countOf(question.unfiltered())));
    }

    private Html template(Stretch.Frame frame) {
        progress.report(Progress.UNKNOWN);
        return Html.tag("template")
                .with("data-sentence", sentence(frame))
                .with("data-count", count(frame))
                .with(
                        "data-line",
                        listing.map(lines -> lines.lineOf(frame.still().step())).orElse(-1))
                .of(
                        pictures(frame),
                        frame.asked()
                                .map(asked -> Html.all(prompt(frame), choices(asked)))
                                .orElse(Html.NOTHING));
    }

    private String sentence(Stretch.Frame frame) {
        return document.say(frame.still().sentence());
    }

    private Html prompt(Stretch.Frame frame) {
        return Html.tag("p")
                .of(document.say(
                        "web.what-next",
                        stretch.frames().indexOf(frame) + 1,
                        stretch.frames().size() - 1));
    }

    private Html hint() {
        return total.filter(known -> question.tactics().mystery())
                .flatMap(wrong -> countOf(question.withoutMistake()).map(wrong::compareTo))
                .filter(sign -> sign != 0)
                .map(sign -> behind("mystery.hint", document.say(sign > 0 ? "mystery.too-lax" : "mystery.too-strict")))
                .orElse(Html.NOTHING);
    }

    private Html behind(String labelKey, String text) {
        return Html.tag("details").of(Html.tag("summary").of(document.say(labelKey)), Html.text(text));
    }

    private String count(Stretch.Frame frame) {
        if (!question.backtracks() || frame.found().isEmpty()) {
            return "";
        }
        BigInteger found = frame.found().get();
        return total.filter(known -> !isHidden())
                .map(all -> document.say("present.found-of", found, all))
                .orElse(document.say("present.so-far", found));
    }

    private Html pictures(Stretch.Frame frame) {
        Still still = frame.still();
        List<Html> pictures = new ArrayList<>();
        if (shows(PaneId.OVERVIEW) && !isHidden()) {
            pictures.add(figure(Figure.OVERVIEW, still, IN_ITS_PLACE, "pane.overview"));
        } else {
            Picture board = shows(PaneId.IMAGES) && drawing instanceof HasImages
                    ? still.withImages(drawing, 1).board()
                    : still.board();
            pictures.add(document.picture(board.translated(language::say), document.say("board.name")));
        }
        if (shows(PaneId.FULL_TREE)) {
            pictures.add(figure(Figure.FULL_TREE, still, BESIDE_THE_BOARD, "pane.tree"));
        } else if (shows(PaneId.TREE) || shows(PaneId.BIG_TREE)) {
            pictures.add(figure(Figure.TREE, still, BESIDE_THE_BOARD, "pane.tree"));
        }
        if (shows(PaneId.STACK)) {
            pictures.add(document.picture(stack(still.step()), document.say("pane.stack")));
        }
        return Html.all(pictures.stream());
    }

    private Html figure(Figure figure, Still still, Box area, String nameKey) {
        // At step 0 an export shows the finished tree, unless what is to come is hidden.
        Staging staging = scene.staging()
                .withHidden(isHidden()
                        || scene.mode() == Mode.PREDICT
                        || (figure == Figure.FULL_TREE && still.number() == 0));
        Composer composer = new Composer(
                figure,
                new TreeSource(question, drawing, stretch.tree()),
                TreeCamera.DEFAULT.with(staging),
                language,
                CodeLanguage.JAVA,
                Optional.empty());
        return document.picture(composer.bare(still, area), document.say(nameKey));
    }

    private Picture stack(Step step) {
        List<StackFrame> frames = step.kind() == Step.Kind.READY ? List.of() : StackFrame.of(step);
        int deepest = stretch.frames().stream()
                .mapToInt(frame -> frame.still().step().call().depth() + 1)
                .max()
                .orElseThrow();
        int rows = Math.min(MOST_FRAMES_OF_THE_STACK, deepest);
        Sketch sketch = new Sketch();
        for (int row = 0; row < Math.min(rows, frames.size()); row++) {
            sketch.inset(
                    frames.get(row)
                            .picture(question.labels(), row == 0, STACK_WIDTH)
                            .all(),
                    new Point(0, row * StackFrame.HEIGHT),
                    1);
        }
        return sketch.picture(STACK_WIDTH, rows * StackFrame.HEIGHT);
    }

    private Html code(Listing listing, Stretch.Frame first) {
        return document.code(listing, listing.lineOf(first.still().step()), (line, index) -> {
            boolean guilty = listing.lines().get(index).faulty();
            return !question.tactics().mystery()
                    ? line
                    : line.with("role", "button")
                            .with("tabindex", 0)
                            .flagged("data-right", guilty)
                            .with(
                                    "data-says",
                                    guilty
                                            ? document.say(
                                                    "web.guilty",
                                                    question.titleOf(question.tactics()
                                                            .mistake()
                                                            .orElseThrow()))
                                            : document.say("mystery.innocent", index + 1));
        });
    }

    private Html choices(Prediction asked) {
        State state = asked.call().state();
        return Html.all(IntStream.concat(
                        IntStream.range(0, state.candidateCount()).map(state::candidate),
                        IntStream.of(Prediction.BACK_UP))
                .mapToObj(guess -> {
                    Prediction.Feedback feedback = asked.judge(guess);
                    return Html.tag("button")
                            .flagged("data-right", feedback.right())
                            .with("data-says", document.say(feedback.sentence()))
                            .of(
                                    guess == Prediction.BACK_UP
                                            ? document.say("predict.back-up")
                                            : question.notation().move(guess));
                }));
    }

    private Html calls() {
        Function<Question, String> calls = asked -> Counts.calls(Optional.of(
                Census.of(asked.root(), Census.Limits.WINDOW, progress).coverage()));
        return Html.tag("p")
                .of(document.say("web.calls", calls.apply(question.withPruning(Set.of())), calls.apply(question)));
    }

    private Html summary(String title) {
        return Html.tag("div.summary")
                .flagged("hidden", true)
                .with("data-title", title)
                .with(
                        "data-score",
                        document.say("predict.result", "#", stretch.frames().size() - 1))
                .with("data-caveat", document.say("web.caveat"))
                .of(
                        Html.tag("label")
                                .of(
                                        Html.text(document.say("web.name")),
                                        Html.tag("input").empty()),
                        Html.tag("label")
                                .of(
                                        Html.text(document.say("web.hand-in")),
                                        Html.tag("textarea")
                                                .with("rows", 6)
                                                .flagged("readonly", true)
                                                .of()));
    }
}
