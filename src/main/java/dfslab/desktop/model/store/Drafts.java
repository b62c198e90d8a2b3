package dfslab.desktop.model.store;

import static java.util.Objects.requireNonNull;

import dfslab.engine.text.Failure;
import dfslab.io.file.AtomicFile;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.LessonFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies of unsaved lessons, in a folder beside the settings. Each running app has at most one, and holds a lock on it, which
 * the system releases when the app is killed. So a draft without a lock is one to offer.
 */
public final class Drafts {
    private static final String ENDING = ".draft";

    public record Draft(Lesson lesson, Optional<LessonFile> file) {}

    /** A draft whose app has ended. */
    public record Orphan(Path path, Draft draft) {}

    private final Path own;
    private final Set<Path> obsolete = ConcurrentHashMap.newKeySet();
    private volatile Optional<Draft> wanted = Optional.empty();
    private Optional<Draft> written = Optional.empty();
    private @Nullable FileChannel lock;
    private boolean hasNewObsolete;

    public Drafts(Path folder) {
        own = folder.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()) + ENDING);
    }

    /** Says what the next {@link #save} is to leave on the disk, and returns whether that is news. */
    public boolean set(Optional<Draft> draft) {
        boolean news = !draft.equals(wanted);
        wanted = draft;
        news |= hasNewObsolete;
        hasNewObsolete = false;
        return news;
    }

    /** Has the next {@link #save} remove an orphan, after writing this app's own draft. */
    public void remove(Orphan orphan) {
        obsolete.add(orphan.path());
        hasNewObsolete = true;
    }

    /** Any thread may save. */
    public synchronized void save() {
        List<Path> gone = List.copyOf(obsolete);
        Optional<Draft> draft = wanted;
        try {
            if (draft.isEmpty() && lock != null) {
                AtomicFile.delete(own);
                release();
                delete(own);
            } else if (draft.isPresent() && !draft.equals(written)) {
                write(draft.get());
            }
            written = draft;
        } catch (IOException e) {
            throw AtomicFile.unwritable(own, e);
        }
        obsolete.removeAll(gone);
        gone.forEach(Drafts::delete);
    }

    private void write(Draft draft) throws IOException {
        if (lock == null || !lock.isOpen()) {
            lock = LockFile.open(own);
            lock.lock();
        }
        Properties values = new Properties();
        values.setProperty("lesson", LessonFormat.write(draft.lesson()));
        draft.file().ifPresent(file -> values.putAll(Map.of("file", file.path().toString(), "file.text", file.text())));
        AtomicFile.write(own, out -> values.store(out, "DFS Lab: an unsaved lesson"));
    }

    private static void delete(Path draft) {
        AtomicFile.delete(draft);
        AtomicFile.delete(LockFile.of(draft));
    }

    /** Gives up the lock, as the end of the process does. */
    public synchronized void release() throws IOException {
        if (lock != null) {
            lock.close();
        }
        lock = null;
    }

    /** A draft that a run has left behind, if there is one. This reads files. */
    public Optional<Orphan> findOrphan() {
        try (Stream<Path> files = Files.list(requireNonNull(own.getParent()))) {
            return files.filter(file -> file.toString().endsWith(ENDING) && !file.equals(own))
                    .flatMap(file -> read(file).stream())
                    .findFirst();
        } catch (IOException noFolder) {
            return Optional.empty();
        }
    }

    /** A draft that is in use, or damaged, is left as it is. */
    private static Optional<Orphan> read(Path file) {
        try (FileChannel channel = LockFile.open(file);
                InputStream in = Files.newInputStream(file)) {
            if (channel.tryLock() == null) {
                return Optional.empty();
            }
            Properties values = new Properties();
            values.load(in);
            return Optional.of(new Orphan(
                    file,
                    new Draft(
                            LessonFormat.parse(values.getProperty("lesson", ""), scene -> {}),
                            Optional.ofNullable(values.getProperty("file"))
                                    .map(path -> new LessonFile(Path.of(path), values.getProperty("file.text", ""))))));
        } catch (IOException | Failure | IllegalArgumentException | OverlappingFileLockException e) {
            return Optional.empty();
        }
    }
}
