package dfslab.mycode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a program does when it is built and run as its author would. Nothing of the product takes part. */
record PlainRun(String output, int code) {
    /** Stands in for the headers that only Windows has. */
    private static final String CONSOLE = "#define getch() 0\n#define Sleep(time)\n";

    private static final Pattern INPUT_FILE = Pattern.compile("\"([^\"]*\\.in|in\\.txt)\"");
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("(?m)^public [\\w ]*(?:class|enum|interface|record) (\\w+)");

    /**
     * Empty if the program does not compile.
     *
     * @param jdk the folder that has the command {@code java}
     */
    static Optional<PlainRun> of(Path folder, String name, String text, String input, Path jdk)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve(name), text);
        Files.writeString(folder.resolve("input"), input + "\n");
        for (MatchResult named : INPUT_FILE.matcher(text).results().toList()) {
            Files.copy(folder.resolve("input"), folder.resolve(named.group(1).replace("\\\\", "\\")));
        }
        Files.writeString(folder.resolve("conio.h"), CONSOLE);
        Files.writeString(folder.resolve("windows.h"), CONSOLE);
        if (name.endsWith(".py")) {
            return Optional.of(run(folder, "python3", "-X", "utf8", name));
        }
        if (name.endsWith(".java")) {
            return Optional.of(runJava(folder, name, text, jdk));
        }
        for (String standard : name.endsWith(".c") ? List.of("gnu11") : List.of("gnu++17", "gnu++11", "gnu++98")) {
            String compiler = name.endsWith(".c") ? "gcc" : "g++";
            if (run(folder, compiler, "-std=" + standard, "-I.", name, "-lm", "-o", "plain").code == 0) {
                return Optional.of(run(folder, folder.resolve("plain").toString()));
            }
        }
        return Optional.empty();
    }

    /** The class to start is the innermost one that names a main method. */
    private static PlainRun runJava(Path folder, String name, String text, Path jdk)
            throws IOException, InterruptedException {
        String file = PUBLIC_TYPE
                .matcher(text)
                .results()
                .map(type -> type.group(1) + ".java")
                .findFirst()
                .orElse(name);
        Files.writeString(folder.resolve(file), text);
        run(
                folder,
                jdk.resolve("javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-d",
                "classes",
                file);
        Path classes = folder.resolve("classes");
        try (Stream<Path> all = Files.walk(classes)) {
            Path main = all.filter(each -> Files.isRegularFile(each)
                            && contentOf(each.toFile(), ISO_8859_1).contains("\4main"))
                    .max(Comparator.comparingInt(each -> each.toString().length()))
                    .orElseThrow();
            String mainClass = classes.relativize(main).toString().replace(".class", "");
            return run(folder, jdk.resolve("java").toString(), "-Dfile.encoding=UTF-8", "-cp", "classes", mainClass);
        }
    }

    private static PlainRun run(Path folder, String... command) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(folder.resolve("input").toFile())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            int code = process.waitFor();
            try (Stream<Path> named =
                    Files.list(folder).filter(file -> file.toString().endsWith(".out"))) {
                String written = named.map(file -> contentOf(file.toFile())).collect(Collectors.joining());
                return new PlainRun(Files.readString(output) + written, code);
            }
        } finally {
            process.destroyForcibly();
        }
    }
}
