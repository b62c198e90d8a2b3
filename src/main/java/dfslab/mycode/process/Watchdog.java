package dfslab.mycode.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Path;

/**
 * A small process that cleans up if the app is killed while a user's program runs. The app writes it the id of each process
 * that it starts or finds. When that pipe closes, the app is gone, however it has ended.
 */
public final class Watchdog {
    private final Process process;
    private final PrintStream ids;

    Watchdog(Path folder) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        ownClasses().toString(),
                        Watchdog.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        ids = new PrintStream(process.getOutputStream(), true, UTF_8);
    }

    private static Path ownClasses() throws IOException {
        try {
            return Path.of(Watchdog.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    void watch(ProcessHandle started) {
        ids.println(started.pid());
    }

    /** For when the app has cleaned up by itself. */
    void dismiss() {
        process.destroyForcibly();
    }

    public static void main(String[] args) {
        ProcessFamily family = new ProcessFamily(Path.of(args[0]));
        // A handle knows when its process began, so an id that is used again later is not mistaken for it.
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .forEach(id -> ProcessHandle.of(Long.parseLong(id)).ifPresent(family::add));
        family.endAndRemoveFolder();
    }
}
