package dfslab.ui.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dfslab.text.AtomicFile;
import dfslab.text.Failure;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Numbers;
import dfslab.text.Words;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;

/** What is remembered between runs. A value that cannot be read falls back to its default, and unknown keys are kept. */
public final class Settings {
    /** The system property that puts the settings in another file. */
    public static final String FILE_PROPERTY = "dfslab.settings";

    private static final String VERSION = "1";

    private final Path file;
    private final Properties values = new Properties();

    private Settings(Path file) {
        this.file = file;
    }

    public static Settings load(Path file) {
        Settings settings = new Settings(file);
        try {
            settings.values.load(new StringReader(InputText.read(file)));
        } catch (Failure | IOException | IllegalArgumentException e) {
            settings.values.clear();
        }
        settings.values.putIfAbsent("version", VERSION);
        return settings;
    }

    /** Where this platform keeps a user's settings. */
    public static Path usualFile() {
        String chosen = System.getProperty(FILE_PROPERTY);
        if (chosen != null) {
            return Path.of(chosen);
        }
        Path home = Path.of(System.getProperty("user.home"));
        String system = System.getProperty("os.name");
        String configured = System.getenv(system.startsWith("Windows") ? "APPDATA" : "XDG_CONFIG_HOME");
        Path folder = configured != null && !configured.isBlank()
                ? Path.of(configured)
                : home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".config");
        return folder.resolve("dfs-lab").resolve("settings.properties");
    }

    public <T> Optional<T> parse(String key, Function<String, T> parser) {
        try {
            return Optional.ofNullable(values.getProperty(key))
                    .map(String::strip)
                    .map(parser);
        } catch (Failure | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    public <E extends Enum<E>> E get(String key, E otherwise) {
        return parse(key, word -> Words.parse(otherwise.getDeclaringClass(), word))
                .orElse(otherwise);
    }

    public boolean get(String key, boolean otherwise) {
        return parse(key, word -> Words.oneOf(List.of("true", "false"), word).equals("true"))
                .orElse(otherwise);
    }

    public int get(String key, int least, int most, int otherwise) {
        return parse(key, text -> (int) Numbers.within(text, least, most, Message.verbatim(key)))
                .orElse(otherwise);
    }

    public void set(String key, Object value) {
        values.setProperty(key, value instanceof Enum<?> constant ? Words.of(constant) : value.toString());
    }

    /** Any thread may save. */
    public synchronized void save() {
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        } catch (IOException e) {
            // Writing the file fails next, and says why.
        }
        AtomicFile.write(file, out -> values.store(new OutputStreamWriter(out, UTF_8), "DFS Lab"));
    }
}
