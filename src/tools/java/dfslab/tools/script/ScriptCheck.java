package dfslab.tools.script;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compiles the engine, the problems, the modes and the live page to JavaScript with TeaVM, and runs {@link Tour} on the result under Node. The
 * script must hold every class of those packages, give the reference answers, and print what the JVM prints.
 */
public final class ScriptCheck {
    private static final String PORTABLE = "dfslab\\.(engine|problems|teach|web)\\..*";

    private ScriptCheck() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createDirectories(Path.of("target", "script"));
        Set<String> compiled = ScriptCompiler.compile(Tour.class, folder.resolve("tour.js"));
        List<String> missing = portableClasses().stream()
                .filter(name -> !compiled.contains(name))
                .toList();
        require(missing.isEmpty(), "The tour does not reach " + missing);

        List<String> expected = new ArrayList<>();
        Tour.run(expected::add);
        Files.write(folder.resolve("jvm.txt"), expected);
        Path printed = folder.resolve("node.txt");
        Process node = new ProcessBuilder(
                        "node", "-e", "require('./tour.js').main([], error => { if (error) throw error; })")
                .directory(folder.toFile())
                .redirectOutput(printed.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        require(node.waitFor() == 0, "The script has failed");
        List<String> actual = Files.readAllLines(printed);
        for (int line = 0; line < Math.min(actual.size(), expected.size()); line++) {
            require(
                    actual.get(line).equals(expected.get(line)),
                    "The script prints\n" + actual.get(line) + "\nand the JVM\n" + expected.get(line));
        }
        require(
                actual.size() == expected.size(),
                "The script prints " + actual.size() + " lines, and the JVM " + expected.size());
        System.out.println("The script has " + Files.size(folder.resolve("tour.js")) / 1024
                + " KB, and prints the same " + actual.size() + " lines as the JVM.");
    }

    private static List<String> portableClasses() throws IOException {
        try (Stream<Path> files = Files.walk(ScriptResources.mainClasses())) {
            return files.map(file -> ScriptResources.mainClasses()
                            .relativize(file)
                            .toString()
                            .replace(File.separatorChar, '.'))
                    .filter(name -> name.matches(PORTABLE + "\\.class") && !name.matches(".*[$-].*"))
                    .map(name -> name.replaceFirst("\\.class$", ""))
                    .sorted()
                    .toList();
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
