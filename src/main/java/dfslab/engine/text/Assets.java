package dfslab.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The files that ship with the program: those under {@code assets/}, and those in each problem's folder. */
public final class Assets {
    private Assets() {}

    /** The name under which the class loader finds a file of {@code assets/}. */
    public static String resourceName(String name) {
        return "/dfslab/assets/" + name;
    }

    public static InputStream open(String name) {
        return requireNonNull(Assets.class.getResourceAsStream(resourceName(name)), name);
    }

    public static String text(String name) {
        return read(resourceName(name)).orElseThrow(() -> new IllegalArgumentException(name));
    }

    /** A file in a problem's folder; empty if there is no such file. */
    public static Optional<String> ofProblem(String problemId, String name) {
        return read("/dfslab/problems/" + problemId + "/" + name);
    }

    private static Optional<String> read(String resource) {
        try (InputStream in = Assets.class.getResourceAsStream(resource)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String version() {
        return text("version.txt").strip();
    }
}
