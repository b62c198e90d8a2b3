package dfslab.model;

import dfslab.export.Format;
import dfslab.export.PictureFiles;
import dfslab.export.RenderOptions;
import dfslab.export.ResultLines;
import dfslab.figure.Composer;
import dfslab.figure.Figure;
import dfslab.figure.Still;
import dfslab.figure.Storyboard;
import dfslab.model.service.Dialogs;
import dfslab.model.service.Tasks;
import dfslab.puzzle.Question;
import dfslab.scene.Arrival;
import dfslab.scene.Place;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.text.BadInput;
import dfslab.text.Message;
import dfslab.text.Numbers;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The choices of the export dialog. {@code from} and {@code to} number steps or results, whichever is exported. */
public record ExportPlan(
        Subject subject,
        Figure figure,
        Format format,
        RenderOptions options,
        Optional<String> caption,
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
                    .filter(subject -> !source.isRecorded() || subject == VIEW || subject == STEPS)
                    .filter(subject ->
                            subject != FOLD || source.drawing().folding().isPresent())
                    .filter(subject -> !source.hidesAnswers() || (subject != SHEET && subject != RESULTS))
                    .toList();
        }

        public List<Format> formats() {
            return this == RESULTS
                    ? List.of(Format.TEXT, Format.JUDGE, Format.CSV)
                    : moves() ? List.of(Format.GIF, Format.FRAMES) : List.of(Format.PNG, Format.SVG);
        }

        public List<Figure> figuresFor(ExportSource source) {
            return figures().stream()
                    .filter(figure -> !source.isRecorded()
                            || Set.of(Figure.BOARD, Figure.TREE, Figure.OVERVIEW)
                                    .contains(figure))
                    .filter(figure -> !(figure.tellsAll() && source.hidesAnswers()))
                    .filter(figure -> figure != Figure.IMAGES
                            || source.drawing()
                                    .images(source.still().step().call().path(), 1)
                                    .isPresent())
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
        Composer composer = source.composer(figure, caption);
        Question question = source.question();
        if (subject == Subject.STEPS && source.hidesAnswers() && findsMore(source)) {
            throw new BadInput("export.hidden");
        }
        return switch (subject) {
            case STEPS ->
                Storyboard.ofSteps(
                        composer,
                        question,
                        source.drawing(),
                        new Place.AtStep(clamped(from)).require(source.tree()),
                        clamped(to),
                        source.count());
            case SOLUTION -> {
                Still found = Still.of(question, source.drawing(), solution(source, progress), source.count());
                yield figure == Figure.IMAGES
                        ? Storyboard.ofImages(composer, source.drawing(), found)
                        : Storyboard.ofSolution(composer, source.drawing(), found);
            }
            case FOLD ->
                Storyboard.ofFold(composer, source.drawing(), source.still().saying(Message.verbatim("")));
            case SHEET -> Storyboard.ofSheet(composer, question, source.drawing(), from, size(), progress);
            case VIEW, RESULTS ->
                Storyboard.ofStill(
                        composer,
                        figure == Figure.USAGE
                                ? Still.ofUsage(question, source.drawing(), progress)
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
                .orElseGet(() ->
                        Arrival.at(place, source.question(), false, progress).position());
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
        StringJoiner lines = new StringJoiner("\n");
        new ResultLines(source.question(), format, from, Math.min(most, size())).write(lines::add, progress);
        return lines.toString();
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
        if (format.holdsResults()) {
            long expected = source.count()
                    .map(count -> clamped(count.min(to).subtract(from)) + 1)
                    .orElse(0L);
            new ResultLines(source.question(), format, from, size()).writeTo(file, expected, progress);
        } else {
            PictureFiles.write(storyboard(source, progress), format, options, file, progress);
        }
    }
}
