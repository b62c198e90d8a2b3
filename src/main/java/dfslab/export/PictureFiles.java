package dfslab.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.figure.Storyboard;
import dfslab.search.Progress;
import dfslab.text.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes a storyboard. A file takes its place only when it is whole, and numbered frames only when all are. */
public final class PictureFiles {
    private PictureFiles() {}

    public static void write(
            Storyboard storyboard, Format format, RenderOptions options, Path file, Progress progress) {
        if (format == Format.FRAMES) {
            writeFrames(storyboard, options, file, progress);
            return;
        }
        AtomicFile.write(file, out -> {
            progress.report(Progress.UNKNOWN);
            switch (format) {
                case GIF -> new GifWriter(options).write(storyboard, out, progress);
                case SVG ->
                    out.write(SvgPainter.svg(storyboard.pictures().apply(0), options)
                            .getBytes(UTF_8));
                default -> Pixels.of(storyboard.pictures().apply(0), options).writePng(out);
            }
            progress.report(1);
        });
    }

    /** Frame 1 of {@code walk.png} is {@code walk-0001.png}. */
    public static Path frameOf(Path file, int number) {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("(?i)\\.png$", "")
                + String.format(Locale.ROOT, "-%04d.png", number));
    }

    /** How many frames of an earlier export stand under a name: those that are numbered from 1 without a gap. */
    public static int framesAt(Path file) {
        int frames = 0;
        while (Files.isRegularFile(frameOf(file, frames + 1))) {
            frames++;
        }
        return frames;
    }

    /** Whether writing so many frames would replace or remove any file. */
    public static boolean framesWouldReplace(Path file, int frames) {
        return IntStream.rangeClosed(1, frames).anyMatch(number -> Files.exists(frameOf(file, number)));
    }

    /** The frames replace an earlier export as a whole, so that none of its frames is left to pass for one of these. */
    private static void writeFrames(Storyboard storyboard, RenderOptions options, Path file, Progress progress) {
        List<AtomicFile> drafts = new ArrayList<>();
        try {
            for (int index = 0; index < storyboard.length(); index++) {
                drafts.add(AtomicFile.prepare(
                        frameOf(file, index + 1),
                        Pixels.of(storyboard.pictures().apply(index), options)::writePng));
                progress.report((index + 1.0) / storyboard.length());
            }
            int older = framesAt(file);
            drafts.forEach(AtomicFile::commit);
            IntStream.rangeClosed(drafts.size() + 1, older).forEach(number -> AtomicFile.delete(frameOf(file, number)));
        } finally {
            drafts.forEach(AtomicFile::close);
        }
    }
}
