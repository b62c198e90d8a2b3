package dfslab.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** A file that is written beside its target and takes the target's place only when it is whole. */
public final class AtomicFile implements AutoCloseable {
    /** Writes a file's bytes, and leaves the stream open. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Drafts to remove if the process is ended in mid-write, as by Ctrl+C. */
    private static final Set<Path> DRAFTS = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> DRAFTS.forEach(AtomicFile::discard), "discard-drafts"));
    }

    private final Path target;
    private final Path draft;

    private AtomicFile(Path target) {
        this.target = target;
        draft = target.resolveSibling(
                ".dfs-lab-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    }

    public static void write(Path target, Content content) {
        try (AtomicFile file = prepare(target, content)) {
            file.commit();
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

    /** Writes the draft only. Closing without {@link #commit} removes it. */
    public static AtomicFile prepare(Path target, Content content) {
        try {
            AtomicFile file = new AtomicFile(replaceable(target));
            file.fill(content);
            return file;
        } catch (IOException e) {
            throw unwritable(target, e);
        }
    }

    /** The file to replace: a link is followed, and anything but a writable plain file is left alone. */
    private static Path replaceable(Path target) throws IOException {
        if (!Files.exists(target)) {
            return target.toAbsolutePath();
        }
        if (!Files.isRegularFile(target)) {
            throw unwritable(target, Message.of("file.not-plain"));
        }
        if (!Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        return target.toRealPath();
    }

    private void fill(Content content) throws IOException {
        boolean whole = false;
        DRAFTS.add(draft);
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
            channel.force(false);
            whole = true;
        } finally {
            if (!whole) {
                close();
            }
        }
    }

    public void commit() {
        try {
            if (Files.exists(target)
                    && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(target, e);
        }
    }

    @Override
    public void close() {
        discard(draft);
    }

    private static void discard(Path draft) {
        try {
            Files.deleteIfExists(draft);
            DRAFTS.remove(draft);
        } catch (IOException e) {
            // It stays on the list, to be tried again at exit.
        }
    }

    public static Failure unwritable(Path target, IOException trouble) {
        return unwritable(target, FileTrouble.describe(trouble));
    }

    private static Failure unwritable(Path target, Message why) {
        return new Failure("file.unwritable", target.toString(), why);
    }
}
