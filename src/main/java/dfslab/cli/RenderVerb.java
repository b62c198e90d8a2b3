package dfslab.cli;

import dfslab.export.Finish;
import dfslab.export.Format;
import dfslab.export.PictureFiles;
import dfslab.export.ResultLines;
import dfslab.figure.Composer;
import dfslab.figure.Figure;
import dfslab.figure.Still;
import dfslab.figure.Storyboard;
import dfslab.figure.TreeCamera;
import dfslab.picture.Theme;
import dfslab.program.CodeLanguage;
import dfslab.puzzle.Question;
import dfslab.scene.Place;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.text.BadInput;
import dfslab.text.Language;
import dfslab.text.Numbers;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;

/** Writes what the window would export, without a window. */
final class RenderVerb {
    static final Verb RENDER = Verb.asking(
            "render",
            "Write a PNG, SVG, GIF, or the results as TXT or CSV.",
            "--solution 3 -o third.png",
            RenderVerb::options,
            invocation -> new RenderVerb(invocation).render());

    private final Invocation invocation;
    private final Arguments arguments;

    private RenderVerb(Invocation invocation) {
        this.invocation = invocation;
        arguments = invocation.arguments();
    }

    private static List<OptionSpec> options() {
        List<OptionSpec> options = new ArrayList<>(Scenes.placeOptions());
        options.addAll(List.of(
                OptionSpec.builder("-o", "--output")
                        .paramLabel("FILE")
                        .type(String.class)
                        .required(true)
                        .description("The file; its extension chooses the format.")
                        .build(),
                Arguments.option("--steps", "A-B", "Animate these steps, as a GIF or as numbered PNG files."),
                Arguments.flag("--frames", "Write a solution being drawn as numbered PNG files."),
                Arguments.flag("--sheet", "All results, or a range, as one contact sheet."),
                Arguments.option(
                        "--figure", "NAME", "board, slide (with code and sentence), tree or overview (board)."),
                Arguments.option("--code", "LANGUAGE", "The slide's code: java, cpp or python (java)."),
                Arguments.option(
                        "--width", "PX", "From 64 to 8000 (1040; 1920 for a slide or a sheet; 800 for an animation)."),
                Arguments.option("--theme", "NAME", "light or dark (light)."),
                Arguments.flag("--transparent", "Leave the background clear."),
                Arguments.option("--caption", "TEXT", "Your own caption."),
                Arguments.flag("--no-caption", "No caption."),
                Arguments.option("--delay", "MS", "The time of each frame (500 for steps, 60 for a solution)."),
                Arguments.option("--as", "FORM", "For a .txt file: text or judge (text).")));
        options.addAll(Verb.rangeOptions());
        return options;
    }

    private void render() {
        arguments.atMostOneOf("--step", "--solution", "--at", "--steps", "--sheet");
        arguments.atMostOneOf("--caption", "--no-caption");
        arguments.atMostOneOf("--sheet", "--figure");
        Path file = arguments.get("-o", Arguments::file).orElseThrow();
        Format format = Format.of(file.toString());
        Question question = invocation.question();
        if (format.holdsResults()) {
            refuse(format, "--step", "--solution", "--at", "--steps", "--sheet", "--figure", "--frames");
            new ResultLines(
                            question,
                            SearchVerbs.resultsFormat(arguments).orElse(format),
                            invocation.from(),
                            invocation.limit())
                    .writeTo(file, 0, invocation.progress());
        } else {
            refuse(format, "--as");
            renderPictures(question, pictureFormat(format), file);
        }
    }

    private Format pictureFormat(Format format) {
        arguments.needs("--from", "--sheet");
        arguments.needs("--limit", "--sheet");
        if (format == Format.SVG) {
            refuse(format, "--steps", "--frames");
        }
        if (format == Format.GIF) {
            refuse(format, "--sheet", "--frames");
        }
        if (arguments.has("--frames") && !arguments.has("--steps")) {
            arguments.needs("--frames", "--solution");
        }
        return format == Format.PNG && (arguments.has("--steps") || arguments.has("--frames")) ? Format.FRAMES : format;
    }

    private void refuse(Format format, String... names) {
        for (String name : names) {
            if (arguments.has(name)) {
                throw new BadInput("cli.not-for-format", name, format.extension());
            }
        }
    }

    private void renderPictures(Question question, Format format, Path file) {
        Figure figure = arguments.choice("--figure", Figure.class).orElse(Figure.BOARD);
        boolean moves = format == Format.GIF || format == Format.FRAMES;
        Optional<Arguments.Range> steps = arguments.range("--steps", 1, Numbers.LARGEST);
        Finish finish = new Finish(
                arguments
                        .number("--width", Finish.NARROWEST, Finish.WIDEST)
                        .orElse(moves ? 800L : figure != Figure.BOARD || arguments.has("--sheet") ? 1920L : 1040L)
                        .intValue(),
                arguments.choice("--theme", Theme.class).orElse(Theme.LIGHT),
                arguments.has("--transparent"),
                arguments
                        .number("--delay", Finish.SHORTEST_DELAY, Finish.LONGEST_DELAY)
                        .map(Long::intValue)
                        .orElse(steps.isPresent() ? Finish.STEP_DELAY : Finish.DRAWING_DELAY));
        Place place = steps.<Place>map(range -> new Place.AtStep(range.first()))
                .orElseGet(() -> Scenes.place(question, arguments));
        KnownTree tree = place.survey(question.puzzle(), figure.looksAhead(), invocation.progress());
        Position position = place.require(tree);
        Optional<BigInteger> count = countIfQuick(question);
        Language language = arguments.language();
        String caption = arguments
                .text("--caption")
                .orElseGet(
                        () -> language.say(Storyboard.captionOf(question, count, countIfQuick(question.unfiltered()))));
        Composer composer = new Composer(
                figure,
                tree,
                TreeCamera.DEFAULT,
                language,
                arguments.choice("--code", CodeLanguage.class).orElse(CodeLanguage.JAVA),
                Optional.of(caption).filter(text -> !arguments.has("--no-caption")));
        Storyboard storyboard;
        if (arguments.has("--sheet")) {
            storyboard = Storyboard.ofSheet(
                    composer,
                    question,
                    invocation.from(),
                    arguments.number("--limit", 1).orElse(Long.MAX_VALUE),
                    invocation.progress());
        } else if (steps.isPresent()) {
            storyboard =
                    Storyboard.ofSteps(composer, question, position, steps.get().last(), count);
        } else {
            Still still = Still.of(question, question.drawing(), position, count);
            storyboard = moves && position.step().kind() == Step.Kind.FOUND
                    ? Storyboard.ofSolution(composer, still)
                    : Storyboard.ofStill(composer, still);
        }
        PictureFiles.write(storyboard, format, finish, file, invocation.progress());
    }

    /** A picture should not wait for a long count, so a large question's caption goes without. */
    private static Optional<BigInteger> countIfQuick(Question question) {
        return question.countsInstantly() ? Optional.of(question.count(Progress.NONE)) : Optional.empty();
    }
}
