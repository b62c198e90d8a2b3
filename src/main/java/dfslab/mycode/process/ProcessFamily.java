package dfslab.mycode.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The processes that were started in one folder, with all their children.
 *
 * <p>The {@link Watchdog} uses this class in a process of its own, so it needs nothing but the JDK.
 */
final class ProcessFamily {
    /** Every member inherits this environment variable, whose value is the folder's name. */
    static final String MARK = "DFSLAB_RUN";

    private static final int MOST_ROUNDS = 20;

    private final Path folder;

    /** A child is noted while it can be found, which is only for as long as its parent lives. */
    private final Set<ProcessHandle> known = ConcurrentHashMap.newKeySet();

    ProcessFamily(Path folder) {
        this.folder = folder;
    }

    String mark() {
        return String.valueOf(folder.getFileName());
    }

    /** Returns whether the process is new. */
    boolean add(ProcessHandle process) {
        return known.add(process);
    }

    /** Notes the children that have appeared since the last look, and returns them. */
    List<ProcessHandle> findChildren() {
        known.removeIf(process -> !process.isAlive());
        return List.copyOf(known).stream()
                .flatMap(ProcessHandle::descendants)
                .filter(this::add)
                .toList();
    }

    /** Ends them all. A process can start another while it is being ended, so this repeats until none is found. */
    void end() {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            findMarked().forEach(this::add);
            findChildren();
            // A process that has ended may wait to be collected, but then has no command.
            List<ProcessHandle> alive = known.stream()
                    .filter(process -> process.info().command().isPresent())
                    .toList();
            known.forEach(ProcessHandle::destroyForcibly);
            known.clear();
            if (alive.isEmpty()) {
                return;
            }
            // Windows cannot remove a file until the process that has it open is gone.
            CompletableFuture.allOf(alive.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
                    .thenApply(none -> true)
                    .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                    .join();
        }
    }

    /** A child whose parent has ended at once was never seen. Linux still shows its environment. */
    private Stream<ProcessHandle> findMarked() {
        return Files.isDirectory(Path.of("/proc/self"))
                ? ProcessHandle.allProcesses().filter(this::hasMark)
                : Stream.empty();
    }

    private boolean hasMark(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), StandardCharsets.ISO_8859_1)
                    .contains(MARK + "=" + mark() + "\0");
        } catch (IOException goneOrAnotherUsers) {
            return false;
        }
    }

    void endAndRemoveFolder() {
        end();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException e) {
            // What cannot be removed stays among the system's temporary files.
        }
    }
}
