package dfslab.mycode.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.mycode.source.Copy;
import dfslab.search.Progress;
import dfslab.text.Decoded;
import dfslab.text.Failure;
import dfslab.work.Clock;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A temporary folder, and the processes that run in it, one at a time. Closing it, or the end of the app, ends them and
 * all their children, and removes the folder. It is no sandbox: a program has the user's rights.
 */
public final class Workshop implements AutoCloseable {
    public static final int MOST_OUTPUT_MB = 8;

    private static final int MOST_OUTPUT = MOST_OUTPUT_MB << 20;
    private static final int MILLISECONDS_PER_LOOK = 15;
    private static final String PRINTED = "dfslab-printed.txt";
    private static final String ERRORS = "dfslab-errors.txt";

    private final Path folder;
    private final Thread atExit = new Thread(this::clear);

    /** A child is noted while it can be found, which is only for as long as its parent lives. */
    private final Set<ProcessHandle> started = ConcurrentHashMap.newKeySet();

    public Workshop() {
        try {
            folder = Files.createTempDirectory("dfs-lab-").toAbsolutePath();
        } catch (IOException e) {
            throw trouble(e);
        }
        Runtime.getRuntime().addShutdownHook(atExit);
        write(Copy.INPUT, "");
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    void write(String name, String text) {
        try {
            Files.write(file(name), text.getBytes(UTF_8));
        } catch (IOException e) {
            throw trouble(e);
        }
    }

    /** Removes the files that match, so that an earlier run's are not taken for the next one's. */
    void remove(String glob) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
            for (Path file : files) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw trouble(e);
        }
    }

    /** @param tool its folder goes first on the PATH, since on Windows a program needs its compiler's libraries */
    Exit run(List<String> command, Path tool, int seconds, Progress progress) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(file(Copy.INPUT).toFile())
                .redirectOutput(file(PRINTED).toFile())
                .redirectError(file(ERRORS).toFile());
        Map<String, String> environment = builder.environment();
        String path = environment.keySet().stream()
                .filter("PATH"::equalsIgnoreCase)
                .findFirst()
                .orElse("PATH");
        environment.merge(path, String.valueOf(tool.getParent()), (rest, first) -> first + File.pathSeparator + rest);
        // A compiler's complaints are read, and its own temporary files must go with ours.
        environment.putAll(Map.of("LANGUAGE", "en", "TMPDIR", folder.toString(), "PYTHONUTF8", "1"));
        write(Copy.OUTPUT, "");
        try {
            Process process = builder.start();
            started.add(process.toHandle());
            Exit.Cause cause = await(process, seconds, progress);
            endAll();
            return new Exit(cause, process.waitFor(), read(PRINTED) + read(Copy.OUTPUT), read(ERRORS));
        } catch (IOException e) {
            throw trouble(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private Exit.Cause await(Process process, int seconds, Progress progress) throws InterruptedException {
        double deadline = Clock.SYSTEM.now() + seconds;
        while (true) {
            boolean over = process.waitFor(MILLISECONDS_PER_LOOK, TimeUnit.MILLISECONDS);
            process.descendants().forEach(started::add);
            progress.report(Progress.UNKNOWN);
            if (Stream.of(PRINTED, ERRORS, Copy.OUTPUT)
                            .mapToLong(name -> file(name).toFile().length())
                            .sum()
                    > MOST_OUTPUT) {
                return Exit.Cause.TOO_MUCH_OUTPUT;
            }
            if (over || Clock.SYSTEM.now() > deadline) {
                return over ? Exit.Cause.BY_ITSELF : Exit.Cause.OUT_OF_TIME;
            }
        }
    }

    /** A program may print any bytes at all, such as the zero at the end of a C string. */
    private String read(String name) throws IOException {
        try (InputStream in = Files.newInputStream(file(name))) {
            return new Decoded(name, in.readNBytes(MOST_OUTPUT), Optional.of(UTF_8))
                    .roughText()
                    .replace('\0', ' ');
        }
    }

    private void endAll() {
        List<ProcessHandle> all = started.stream()
                .filter(ProcessHandle::isAlive)
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        // Windows cannot remove a file until the process that has it open is gone.
        CompletableFuture.allOf(all.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
                .thenApply(none -> true)
                .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                .join();
        started.clear();
    }

    private void clear() {
        endAll();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException e) {
            // What cannot be removed stays among the system's temporary files.
        }
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException ending) {
            // The hook is running, and finds nothing left to do.
        }
    }

    public static Failure trouble(IOException e) {
        return new Failure("code.trouble", String.valueOf(e.getMessage()));
    }
}
