package dfslab.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The files under {@code assets/}. */
public final class Assets {
    private Assets() {}

    public static java.net.URL url(String name) {
        return requireNonNull(Assets.class.getResource("/dfslab/assets/" + name), name);
    }

    public static InputStream open(String name) {
        return requireNonNull(Assets.class.getResourceAsStream("/dfslab/assets/" + name), name);
    }

    public static String text(String name) {
        try (InputStream in = open(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String version() {
        return text("version.txt").strip();
    }
}
