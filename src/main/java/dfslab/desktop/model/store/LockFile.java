package dfslab.desktop.model.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** An empty file beside another, for copies of the app to lock. The file itself is replaced at each write, and a lock with it. */
final class LockFile {
    private LockFile() {}

    static Path of(Path file) {
        return file.resolveSibling(file.getFileName() + ".lock");
    }

    static FileChannel open(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return FileChannel.open(of(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }
}
