package dfslab.desktop.model;

import static java.util.stream.Collectors.joining;

import dfslab.desktop.model.service.Dialogs;
import dfslab.desktop.model.service.Tasks;
import dfslab.engine.question.Foldable;
import dfslab.engine.question.Search;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Locator;
import dfslab.engine.solve.Place;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.traversal.Traversal;
import dfslab.io.export.Format;
import dfslab.io.export.PictureFiles;
import dfslab.io.export.RenderOptions;
import dfslab.io.export.ResultLines;
import dfslab.io.file.AtomicFile;
import dfslab.teach.figure.Composer;
import dfslab.teach.figure.Figure;
import dfslab.teach.figure.Still;
import dfslab.teach.figure.Storyboard;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The choices of the export dialog. {@code from} and {@code to} number steps or results, whichever is exported. */
public record ExportPlan(
        Subject subject,
        Figure figure,
        Format format,
        RenderOptions options,
        Optional<String> caption,
        boolean showsNotes,
        BigInteger from,
        BigInteger to) {
    public enum Subject {
        VIEW,
        STEPS,
        SOLUTION,
        FOLD,
        SHEET,
        RESULTS;

        public static List<Subject> offeredFor(ExportSource source) {
            return Stream.of(values())
                    .filter(subject -> source.question().isPresent() || subject == VIEW || subject == STEPS)
                    .filter(subject -> subject != SHEET || source.search().hasSolutions())
                    .filter(subject -> subject != FOLD
                            || Foldable.foldingOf(source.drawing()).isPresent())
                    .filter(subject -> !source.hidesAnswers() || (subject != SHEET && subject != RESULTS))
                    .toList();
        }

        /** Whether the user gives a first and a last number. A traversal has only one result. */
        public boolean hasRange(ExportSource source) {
            return this == STEPS
                    || ((this == SHEET || this == RESULTS) && source.search().hasSolutions());
        }

        public List<Format> formatsFor(ExportSource source) {
            if (this == RESULTS) {
                return source.search().hasSolutions()
                        ? Format.ofResults(source.problem().orElseThrow())
                        : List.of(Format.TEXT);
            }
            return moves() ? List.of(Format.GIF, Format.FRAMES) : List.of(Format.PNG, Format.SVG);
        }

        public List<Figure> figuresFor(ExportSource source) {
            return figures().stream()
                    .filter(figure -> figure.isOfferedFor(source.search(), source.drawing()))
                    .filter(figure -> !(figure.tellsAll() && source.hidesAnswers()))
                    .toList();
        }

        private List<Figure> figures() {
            return switch (this) {
                case VIEW -> List.of(Figure.values());
                case STEPS -> List.of(Figure.BOARD, Figure.SLIDE, Figure.TREE, Figure.FULL_TREE, Figure.OVERVIEW);
                case SOLUTION -> List.of(Figure.BOARD, Figure.SLIDE, Figure.IMAGES);
                case FOLD, SHEET, RESULTS -> List.of(Figure.BOARD);
            };
        }

        public boolean moves() {
            return this == STEPS || this == SOLUTION || this == FOLD;
        }
    }

    public Storyboard storyboard(ExportSource source, Progress progress) {
        Composer composer = source.composer(figure, caption, showsNotes);
        Search search = source.search();
        if (subject == Subject.STEPS && source.hidesAnswers() && findsMore(source)) {
            throw new BadInput("export.hidden");
        }
        return switch (subject) {
            case STEPS ->
                Storyboard.ofSteps(
                        composer,
                        search,
                        source.drawing(),
                        new Place.AtStep(clamped(from)).require(source.tree()),
                        clamped(to),
                        source.count());
            case SOLUTION -> {
                Still found = Still.of(search, source.drawing(), solution(source, progress), source.count());
                yield figure == Figure.IMAGES
                        ? Storyboard.ofImages(composer, source.drawing(), found)
                        : Storyboard.ofSolution(composer, source.drawing(), found);
            }
            case FOLD ->
                Storyboard.ofFold(composer, source.drawing(), source.still().saying(Message.verbatim("")));
            case SHEET ->
                Storyboard.ofSheet(composer, source.question().orElseThrow(), source.drawing(), from, size(), progress);
            case VIEW, RESULTS ->
                Storyboard.ofStill(
                        composer,
                        figure == Figure.USAGE
                                ? Still.ofUsage(search, source.drawing(), progress)
                                : figure == Figure.IMAGES
                                        ? source.still().withImages(source.drawing(), 1)
                                        : source.still());
        };
    }

    /** Whether the steps go on to a solution that the class has not seen. */
    private boolean findsMore(ExportSource source) {
        return new Place.AtSolution(source.position().nearestSolution(true))
                .findIn(source.tree())
                .filter(next -> next.number() <= clamped(to))
                .isPresent();
    }

    private Position solution(ExportSource source, Progress progress) {
        Position shown = source.position();
        if (shown.step().kind() == Step.Kind.FOUND && shown.found().equals(from)) {
            return shown;
        }
        if (source.hidesAnswers() && from.compareTo(shown.found()) > 0) {
            throw new BadInput("export.hidden");
        }
        Place place = new Place.AtSolution(from);
        return place.findIn(source.tree())
                .orElseGet(() -> Locator.find(place, source.question().orElseThrow(), false, progress)
                        .position());
    }

    private long size() {
        return clamped(to.subtract(from)) + 1;
    }

    private static long clamped(BigInteger number) {
        return number.max(BigInteger.ZERO)
                .min(BigInteger.valueOf(Numbers.LARGEST))
                .longValue();
    }

    /** The first lines of the results. */
    public String firstLines(ExportSource source, int most, Progress progress) {
        if (source.search() instanceof Traversal traversal) {
            return textOf(traversal, source.language()).lines().limit(most).collect(joining("\n"));
        }
        StringJoiner lines = new StringJoiner("\n");
        new ResultLines(source.question().orElseThrow(), format, from, Math.min(most, size()))
                .write(lines::add, progress);
        return lines.toString();
    }

    /** A traversal's result or, where it has none to list, the reason. */
    private static String textOf(Traversal traversal, Language language) {
        Traversal.Result result = traversal.result();
        return (result.lines().isEmpty() ? language.say(result.sentence()) : String.join("\n", result.lines())) + "\n";
    }

    /** Writes the file in the background. */
    public void save(ExportSource source, Path file, Tasks tasks, Dialogs dialogs) {
        if (format == Format.FRAMES) {
            tasks.write(
                    file, progress -> storyboard(source, progress), frames -> saveFrames(frames, file, tasks, dialogs));
        } else {
            tasks.save(file, progress -> write(source, file, progress));
        }
    }

    private void saveFrames(Storyboard frames, Path picked, Tasks tasks, Dialogs dialogs) {
        new UnnamedFiles(tasks, dialogs)
                .save(picked, file -> PictureFiles.framesOf(file, frames.length()), (file, mayReplace) -> {
                    Path first = PictureFiles.frameOf(file, 1);
                    Message saved = Message.of(
                            "export.frames-saved",
                            frames.length(),
                            first.toString(),
                            Tasks.nameOf(PictureFiles.frameOf(file, frames.length())));
                    tasks.write(
                            first,
                            progress -> {
                                PictureFiles.writeFrames(frames, options, file, mayReplace, progress);
                                return PictureFiles.leftOver(file, frames.length());
                            },
                            leftOver -> tasks.report(leftOver.map(saved::then).orElse(saved)));
                });
    }

    private void write(ExportSource source, Path file, Progress progress) {
        if (format.holdsResults() && source.search() instanceof Traversal traversal) {
            AtomicFile.write(file, textOf(traversal, source.language()));
        } else if (format.holdsResults()) {
            long expected = source.count()
                    .map(count -> clamped(count.min(to).subtract(from)) + 1)
                    .orElse(0L);
            new ResultLines(source.question().orElseThrow(), format, from, size()).writeTo(file, expected, progress);
        } else {
            PictureFiles.write(storyboard(source, progress), format, options, file, progress);
        }
    }
}
