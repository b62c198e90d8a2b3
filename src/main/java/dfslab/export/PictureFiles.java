package dfslab.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.figure.Storyboard;
import dfslab.search.Progress;
import dfslab.text.AtomicFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes a storyboard. A file takes its place only when it is whole, and numbered frames only when all are. */
public final class PictureFiles {
    private PictureFiles() {}

    public static void write(Storyboard storyboard, Format format, Finish finish, Path file, Progress progress) {
        if (format == Format.FRAMES) {
            writeFrames(storyboard, finish, file, progress);
            return;
        }
        AtomicFile.write(file, out -> {
            progress.report(Progress.UNKNOWN);
            switch (format) {
                case GIF -> new GifWriter(finish).write(storyboard, out, progress);
                case SVG ->
                    out.write(SvgPainter.svg(storyboard.pictures().apply(0), finish)
                            .getBytes(UTF_8));
                default -> Pixels.of(storyboard.pictures().apply(0), finish).writePng(out);
            }
            progress.report(1);
        });
    }

    /** Frame 1 of {@code walk.png} is {@code walk-0001.png}. */
    public static Path frameOf(Path file, int number) {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("(?i)\\.png$", "")
                + String.format(Locale.ROOT, "-%04d.png", number));
    }

    private static void writeFrames(Storyboard storyboard, Finish finish, Path file, Progress progress) {
        List<AtomicFile> drafts = new ArrayList<>();
        try {
            for (int index = 0; index < storyboard.length(); index++) {
                drafts.add(AtomicFile.prepare(
                        frameOf(file, index + 1),
                        Pixels.of(storyboard.pictures().apply(index), finish)::writePng));
                progress.report((index + 1.0) / storyboard.length());
            }
            drafts.forEach(AtomicFile::commit);
        } finally {
            drafts.forEach(AtomicFile::close);
        }
    }
}
