package dfslab.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import dfslab.io.file.AtomicFile;
import dfslab.io.file.FileBatch;
import dfslab.teach.figure.Storyboard;
import dfslab.web.markup.Html;
import dfslab.web.markup.SvgPainter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes a storyboard. A file takes its place only when it is whole, and numbered frames only when all are. */
public final class PictureFiles {
    private PictureFiles() {}

    public static void write(
            Storyboard storyboard, Format format, RenderOptions options, Path file, Progress progress) {
        AtomicFile.write(file, out -> {
            progress.report(Progress.UNKNOWN);
            switch (format) {
                case GIF -> new GifWriter(options).write(storyboard, out, progress);
                case SVG ->
                    out.write(svg(storyboard.pictures().apply(0), options).getBytes(UTF_8));
                default -> Pixels.of(storyboard.pictures().apply(0), options).writePng(out);
            }
            progress.report(1);
        });
    }

    private static String svg(Picture picture, RenderOptions options) {
        Shape ground = new Shape.Block(new Box(0, 0, picture.width(), picture.height()), 0, Role.BACKGROUND);
        Html svg = SvgPainter.frameOf(picture)
                .with("xmlns", "http://www.w3.org/2000/svg")
                .with("width", options.width())
                .with("height", options.heightOf(picture))
                .with("font-family", SvgPainter.families(List.of(FontSpec.FAMILY, "Helvetica", "Arial"), "sans-serif"))
                .with("stroke-linecap", "round")
                .with("stroke-linejoin", "round")
                .of(
                        SvgPainter.elements(options.transparent() ? List.of() : List.of(ground), options.theme()),
                        SvgPainter.elements(picture.all(), options.theme()));
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + svg + "\n";
    }

    /** Frame 1 of {@code walk.png} is {@code walk-0001.png}. */
    public static Path frameOf(Path file, int number) {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("(?i)\\.png$", "")
                + String.format(Locale.ROOT, "-%04d.png", number));
    }

    public static List<Path> framesOf(Path file, int frames) {
        return IntStream.rangeClosed(1, frames)
                .mapToObj(number -> frameOf(file, number))
                .toList();
    }

    /** Writes numbered PNG files. No other file is touched, whatever its name. */
    public static void writeFrames(
            Storyboard storyboard, RenderOptions options, Path file, boolean mayReplace, Progress progress) {
        try (FileBatch batch = new FileBatch()) {
            for (int index = 0; index < storyboard.length(); index++) {
                batch.add(
                        frameOf(file, index + 1),
                        mayReplace,
                        Pixels.of(storyboard.pictures().apply(index), options)::writePng);
                progress.report((index + 1.0) / storyboard.length());
            }
            batch.commit();
        }
    }

    /** Tells of a file that was there before, and that could be taken for the frame after the last. */
    public static Optional<Message> leftOver(Path file, int frames) {
        return Optional.of(frameOf(file, frames + 1))
                .filter(FileBatch::isTaken)
                .map(next -> Message.of("export.frames-left", String.valueOf(next.getFileName())));
    }
}
