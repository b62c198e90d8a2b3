package dfslab.tools;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Turns the app's jar into one module. Only classes inside the runtime can be archived in a way that outlasts installing, and jlink
 * refuses some of the libraries as modules of their own.
 *
 * <p>The module gets every file of the jar except JavaFX, which the runtime has as modules. Its services and the modules that it
 * requires are read from those files, so a new library needs no change here.
 *
 * @param javafx the folder of JavaFX's modules
 */
record AppModule(Path jar, Path javafx) {
    private static final String SERVICES = "META-INF/services/";
    private static final String JAVAFX_FILES =
            "(natives|javafx|com/sun/(glass|javafx|marlin|openpisces|pisces|prism|scenario|util))/.*";

    void write(String name, Path folder) throws IOException {
        List<String> files = unpack(folder);
        List<String> directives = new ArrayList<>();
        requiredBy(folder).forEach(module -> directives.add("requires " + module));
        // JavaFX makes skins by reflection, and the tour and the window's benchmark call the app's classes.
        files.stream()
                .filter(file -> file.matches("[^-]+/[^-]+\\.class"))
                .map(file -> "exports " + packageOf(file))
                .distinct()
                .forEach(directives::add);
        for (String file : files) {
            if (file.startsWith(SERVICES)) {
                directives.addAll(serviceOf(folder.resolve(file)));
            }
        }
        Path descriptor = Files.writeString(
                folder.resolveSibling("module-info.java"),
                directives.stream().collect(joining(";\n", "open module " + name + " {\n", ";\n}\n")));
        run(
                "javac",
                "-nowarn",
                "--module-path",
                javafx,
                "--patch-module",
                name + "=" + folder,
                "-d",
                folder,
                descriptor);
    }

    /** Returns the names of the files that it has copied. */
    private List<String> unpack(Path folder) throws IOException {
        List<String> copied = new ArrayList<>();
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.walk(zip.getPath("/"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = file.toString().substring(1);
                if (!name.matches(JAVAFX_FILES)) {
                    Files.createDirectories(folder.resolve(name).getParent());
                    Files.copy(file, folder.resolve(name));
                    copied.add(name);
                }
            }
        }
        return copied;
    }

    private static String packageOf(String file) {
        return file.substring(0, Math.max(0, file.lastIndexOf('/'))).replace('/', '.');
    }

    /** A class may be missing, since libraries name optional parts that the jar leaves out. */
    private List<String> requiredBy(Path folder) {
        return run("jdeps", "--list-deps", "--ignore-missing-deps", "--module-path", javafx, folder)
                .lines()
                .map(line -> line.strip().replaceFirst("/.*", ""))
                .filter(module -> module.matches("(java|jdk|javafx)\\.[\\w.]+"))
                .distinct()
                .toList();
    }

    /** In a module, the service loader reads the descriptor, and not the files of {@code META-INF/services}. */
    private static List<String> serviceOf(Path file) throws IOException {
        String service = file.getFileName().toString().replace('$', '.');
        String providers = Files.readAllLines(file).stream()
                .map(line -> line.replaceFirst("#.*", "").strip().replace('$', '.'))
                .filter(line -> !line.isEmpty())
                .distinct()
                .collect(joining(", "));
        return providers.isEmpty()
                ? List.of("uses " + service)
                : List.of("uses " + service, "provides " + service + " with " + providers);
    }

    private static String run(String tool, Object... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        if (ToolProvider.findFirst(tool).orElseThrow().run(writer, writer, words) != 0) {
            throw new IllegalStateException(tool + " has failed:\n" + output);
        }
        return output.toString();
    }
}
