package dfslab.io.file;

import static java.util.Objects.requireNonNull;

import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Files that take their places together, and only when all are whole.
 *
 * <p>Until then their bytes are in one scratch file that the system removes however the process ends, so an interrupted
 * export leaves nothing behind.
 */
public final class FileBatch implements AutoCloseable {
    /** Held during a commit, so that Ctrl+C waits for one that has begun. */
    private static final Object COMMITTING = new Object();

    private static boolean shuttingDown;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(FileBatch::stopCommits, "finish-commit"));
    }

    /** A target, and where its bytes are in the scratch file. */
    private record Entry(Path target, boolean mayReplace, long start, long end) {}

    private final List<Entry> entries = new ArrayList<>();
    private @Nullable FileChannel scratch;

    private static void stopCommits() {
        synchronized (COMMITTING) {
            shuttingDown = true;
        }
    }

    /** Whether a name is taken, even by a link that leads nowhere. */
    public static boolean isTaken(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    /** Adds a file. Nothing changes on the disk until {@link #commit}. */
    public void add(Path target, boolean mayReplace, AtomicFile.Content content) {
        try {
            Path real = writable(target, mayReplace);
            if (scratch == null) {
                scratch = FileChannel.open(
                        draftBeside(real),
                        StandardOpenOption.CREATE_NEW,
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            long start = scratch.position();
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(scratch), 1 << 16);
            content.writeTo(out);
            out.flush();
            entries.add(new Entry(real, mayReplace, start, scratch.position()));
        } catch (IOException e) {
            throw AtomicFile.unwritable(target, e);
        }
    }

    /** The file to write: a link is followed, and anything but a writable plain file is left alone. */
    private static Path writable(Path target, boolean mayReplace) throws IOException {
        if (!mayReplace && isTaken(target)) {
            throw new Failure("file.unwritable", target.toString(), Message.of("file.exists"));
        }
        if (!Files.exists(target)) {
            return target.toAbsolutePath();
        }
        if (!Files.isRegularFile(target)) {
            throw new Failure("file.unwritable", target.toString(), Message.of("file.not-plain"));
        }
        if (!Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        return target.toRealPath();
    }

    private static Path draftBeside(Path target) {
        return target.resolveSibling(
                ".dfs-lab-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    }

    /** Copies each file to a draft beside its target, and then renames all the drafts. */
    public void commit() {
        synchronized (COMMITTING) {
            if (shuttingDown) {
                throw new Failure("file.interrupted");
            }
            List<Path> drafts =
                    entries.stream().map(entry -> draftBeside(entry.target())).toList();
            int at = 0;
            try {
                for (; at < entries.size(); at++) {
                    copy(entries.get(at), drafts.get(at));
                }
                for (at = 0; at < entries.size(); at++) {
                    Files.move(drafts.get(at), entries.get(at).target(), StandardCopyOption.ATOMIC_MOVE);
                }
            } catch (IOException e) {
                throw AtomicFile.unwritable(entries.get(at).target(), e);
            } finally {
                drafts.stream().map(Path::toFile).forEach(File::delete);
            }
        }
    }

    private void copy(Entry entry, Path draft) throws IOException {
        // The export may have taken minutes, in which a file of that name can have appeared.
        boolean replaces = Files.exists(writable(entry.target(), entry.mayReplace()));
        try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            if (replaces && draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(entry.target()));
            }
            long position = entry.start();
            while (position < entry.end()) {
                position += requireNonNull(scratch).transferTo(position, entry.end() - position, out);
            }
            if (replaces) {
                // Otherwise a power cut could leave neither the old file nor the new one.
                out.force(false);
            }
        }
    }

    @Override
    public void close() {
        try {
            if (scratch != null) {
                scratch.close();
            }
        } catch (IOException e) {
            // The system removes the scratch file when the process ends.
        }
    }
}
