package dfslab.desktop.window;

import dfslab.engine.text.Failure;
import dfslab.io.file.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * JavaFX's native libraries, of which the jar has a set for each system and processor. The sets of one system have the same
 * file names, so the right one is unpacked, and JavaFX is told where. Outside the jar, JavaFX brings its own.
 */
final class Natives {
    private static final String FOLDER = "natives/";

    private Natives() {}

    /** The name of the native-library folder for this system and processor. */
    static String platform(String system, String processor) {
        String name = system.startsWith("Windows")
                ? "win"
                : system.startsWith("Mac") ? "mac" : system.toLowerCase(Locale.ROOT);
        return name + (processor.matches("amd64|x86_64") ? "" : "-" + processor);
    }

    /** @param cache where they are kept from one run to the next, if it can be written */
    static void prepare(Path cache) {
        URL folder = Natives.class.getResource("/" + FOLDER);
        if (folder == null) {
            return;
        }
        String platform = platform(System.getProperty("os.name"), System.getProperty("os.arch"));
        try {
            // Java keeps this file open for its classes, so it is not ours to close.
            JarFile jar = ((JarURLConnection) folder.openConnection()).getJarFile();
            List<JarEntry> libraries = jar.stream()
                    .filter(entry -> entry.getName().startsWith(FOLDER + platform + "/") && !entry.isDirectory())
                    .toList();
            if (libraries.isEmpty()) {
                throw new Failure("start.no-natives", System.getProperty("os.name"), System.getProperty("os.arch"));
            }
            String version = Long.toHexString(
                    libraries.stream().mapToLong(JarEntry::getCrc).sum());
            Path unpacked;
            try {
                unpacked = unpack(jar, libraries, Files.createDirectories(cache.resolve(platform + "-" + version)));
            } catch (IOException | Failure e) {
                unpacked = unpack(jar, libraries, Files.createTempDirectory("dfs-lab"));
            }
            System.setProperty(
                    "java.library.path", unpacked + File.pathSeparator + System.getProperty("java.library.path", ""));
        } catch (IOException e) {
            throw new Failure("start.no-toolkit", String.valueOf(e.getMessage()));
        }
    }

    /** A file is only ever there whole, so one of the right size is left as it is. */
    private static Path unpack(JarFile jar, List<JarEntry> libraries, Path folder) {
        for (JarEntry library : libraries) {
            Path file =
                    folder.resolve(library.getName().substring(library.getName().lastIndexOf('/') + 1));
            if (file.toFile().length() != library.getSize()) {
                AtomicFile.write(file, out -> {
                    try (InputStream in = jar.getInputStream(library)) {
                        in.transferTo(out);
                    }
                });
            }
        }
        return folder.toAbsolutePath();
    }
}
