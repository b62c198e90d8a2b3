package dfslab.io.web;

import static java.util.stream.Collectors.joining;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Listing;
import dfslab.engine.listing.Program;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.question.TreeBoard;
import dfslab.engine.search.Call;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.text.Language;
import dfslab.io.file.FileBatch;
import dfslab.teach.exercise.Exercise;
import dfslab.teach.exercise.Exercises;
import dfslab.teach.tree.TreeCamera;
import dfslab.teach.tree.TreeFigure;
import dfslab.teach.tree.TreeSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Sheets of exercises about one board, and their key. Each sheet has a seed of its own, which it bears as its number. */
public final class Worksheets {
    public static final int USUAL_QUESTIONS = 6;
    public static final int MOST_QUESTIONS = 60;
    public static final int MOST_COPIES = 200;

    /** A seed that is chosen at random is short enough to be copied from the paper. */
    private static final int SEEDS_AT_RANDOM = 100_000;

    private static final Box TREE = new Box(0, 0, 380, 260);

    private final Question question;
    private final Drawing drawing;
    private final Language language;
    private final Optional<Listing> listing;
    private final Map<Long, List<Exercise>> sheets = new LinkedHashMap<>();

    /** The sheets are of the correct search, whatever mistake the board has. */
    public Worksheets(Setup setup, Language language, CodeLanguage code) {
        question = setup.question().withoutMistake();
        drawing = setup.with(question).draw();
        this.language = language;
        listing = Program.listing(question, code);
    }

    public static long anySeed() {
        return ThreadLocalRandom.current().nextLong(1, SEEDS_AT_RANDOM);
    }

    /** {@code sheet.html} has {@code sheet-key.html}. */
    public static java.nio.file.Path keyFor(java.nio.file.Path file) {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("(?i)(\\.html)?$", "-key.html"));
    }

    /** Adds sheets, whose seeds run on from the first. */
    public Worksheets draw(long seed, int copies, int questions, Progress progress) {
        for (int copy = 0; copy < copies; copy++) {
            double done = (double) copy / copies;
            sheets.put(seed + copy, Exercises.of(question, questions, seed + copy, progress.showing(part -> done)));
        }
        return this;
    }

    /** Neither file takes its place unless both are whole. */
    public void write(java.nio.file.Path file, java.nio.file.Path key, boolean mayReplaceKey) {
        try (FileBatch batch = new FileBatch()) {
            batch.add(file, true, out -> out.write(bytes(false)));
            batch.add(key, mayReplaceKey, out -> out.write(bytes(true)));
            batch.commit();
        }
    }

    private byte[] bytes(boolean withAnswers) {
        Document document = new Document(language);
        String title = document.say(withAnswers ? "sheet.key-title" : "sheet.title", question.title());
        Html body = Html.all(sheets.entrySet().stream()
                .map(sheet -> Html.tag("section.sheet")
                        .of(
                                Html.tag("div.heading")
                                        .of(
                                                Html.tag("h1").of(title),
                                                Html.tag("span.muted")
                                                        .of(document.say(
                                                                "sheet.number",
                                                                sheet.getKey().toString()))),
                                withAnswers ? Html.NOTHING : preamble(document),
                                Html.all(IntStream.range(0, sheet.getValue().size())
                                        .mapToObj(index -> task(
                                                document,
                                                index + 1,
                                                sheet.getValue().get(index),
                                                withAnswers))))));
        return document.bytes(title, body, false);
    }

    private Html preamble(Document document) {
        String pruning = question.tactics().pruning().stream()
                .map(rule -> language.say(question.titleOf(rule)))
                .sorted()
                .collect(joining("; "));
        String rules = language.say(question.narrator().rules())
                + (pruning.isEmpty() ? "" : "\n" + language.say("sheet.pruning", pruning));
        return Html.all(
                Html.tag("p.blank").of(document.say("web.name")),
                Html.tag("div.panes")
                        .of(
                                Html.tag("p.words").of(rules),
                                listing.map(lines -> document.code(lines, -1, (line, index) -> line))
                                        .orElse(Html.NOTHING)));
    }

    private Html task(Document document, int number, Exercise exercise, boolean withAnswer) {
        Html work = switch (exercise.kind()) {
            case TRACE -> table(document, exercise.steps(), withAnswer);
            case TREE -> document.picture(tree(exercise.shown().call(), withAnswer), document.say("pane.tree"));
            case NEXT, REFUSAL, REMAINING, COMPLETION ->
                withAnswer
                        ? Html.tag("p.answer").of(document.say(exercise.answer()))
                        : Html.all(
                                Html.tag("div.blank").of(),
                                Html.tag("div.blank").of());
        };
        return Html.tag("div.task")
                .of(
                        document.picture(drawing.board(Moment.of(exercise.shown(), 1)), document.say("board.name")),
                        Html.tag("div")
                                .of(
                                        Html.tag("p")
                                                .of(
                                                        Html.tag("b").of(number + ". "),
                                                        Html.text(document.say(exercise.prompt()))),
                                        work));
    }

    private Html table(Document document, List<Step> steps, boolean withAnswer) {
        return Html.tag("table")
                .of(
                        Html.tag("tr")
                                .of(
                                        Html.tag("th").of(document.say("sheet.event")),
                                        Html.tag("th").of(document.say("sheet.path"))),
                        Html.all(IntStream.range(0, steps.size()).mapToObj(row -> {
                            Step step = steps.get(row);
                            boolean given = withAnswer || row == 0;
                            String event = step.kind() == Step.Kind.ENTER
                                    ? "sheet.enter"
                                    : step.kind() == Step.Kind.FOUND ? "sheet.found" : "sheet.leave";
                            return Html.tag(row == 0 ? "tr" : "tr.answer")
                                    .of(
                                            Html.tag("td").of(given ? document.say(event) : ""),
                                            Html.tag("td")
                                                    .of(
                                                            given
                                                                    ? question.notation()
                                                                            .path(step.path())
                                                                    : ""));
                        })));
    }

    private Picture tree(Call call, boolean withAnswer) {
        // Moves can be written into the nodes by hand, and pictures of states cannot.
        TreeFigure tree = TreeSource.under(question, new TreeBoard(question), call)
                .finished(TreeCamera.DEFAULT.withWhole(true), TREE);
        return withAnswer ? tree.picture() : tree.blank();
    }
}
