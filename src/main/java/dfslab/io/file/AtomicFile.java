package dfslab.io.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.engine.text.Failure;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes one file, which takes the place of any older one only when it is whole. */
public final class AtomicFile {
    /** Writes a file's bytes, and leaves the stream open. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path target, Content content) {
        try (FileBatch batch = new FileBatch()) {
            batch.add(target, true, content);
            batch.commit();
        }
    }

    public static void write(Path target, String text) {
        write(target, out -> out.write(text.getBytes(UTF_8)));
    }

    public static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** The first of {@code name.ext}, {@code name-2.ext}, {@code name-3.ext} and so on that passes a test. */
    public static Path freeName(Path file, Predicate<Path> isFree) {
        String name = String.valueOf(file.getFileName());
        int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1
                        ? file
                        : file.resolveSibling(name.substring(0, dot) + "-" + number + name.substring(dot)))
                .filter(isFree)
                .findFirst()
                .orElseThrow();
    }

    public static Failure unwritable(Path target, IOException trouble) {
        return new Failure("file.unwritable", target.toString(), FileTrouble.describe(trouble));
    }
}
