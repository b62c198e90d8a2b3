package dfslab.mycode.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The folders in which compilers and interpreters are looked for. */
public record Tools(List<Path> folders) {
    static final boolean ON_WINDOWS = System.getProperty("os.name").startsWith("Windows");

    /** IDEs for Windows bring a compiler, and leave it off the PATH. */
    private static final List<String> BESIDE_AN_IDE =
            List.of("Dev-Cpp/MinGW64", "Embarcadero/Dev-Cpp/TDM-GCC-64", "CodeBlocks/MinGW", "RedPanda-Cpp/mingw64");

    /** The JDK that runs this app comes first. The packaged app's Java has no compiler, and so is passed over. */
    public static Tools system() {
        Stream<String> path = Stream.of(variable("PATH").orElse("").split(File.pathSeparator, -1))
                .map(folder -> folder.replace("\"", ""));
        Stream<String> others = Stream.concat(
                variable("JAVA_HOME").stream(),
                Stream.of("ProgramFiles", "ProgramFiles(x86)")
                        .flatMap(name -> variable(name).stream())
                        .flatMap(root -> BESIDE_AN_IDE.stream().map(ide -> root + "/" + ide)));
        return new Tools(
                Stream.of(Stream.of(System.getProperty("java.home") + "/bin"), path, others.map(home -> home + "/bin"))
                        .flatMap(each -> each)
                        .flatMap(folder -> folderNamed(folder).stream())
                        .toList());
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name));
    }

    private static Optional<Path> folderNamed(String name) {
        try {
            return Optional.of(Path.of(name)).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Every program with one of these names, each once. The first may be a stub, or too old. */
    List<Path> find(String... names) {
        Set<Path> seen = new HashSet<>();
        return Stream.of(names)
                .flatMap(name -> folders.stream().map(folder -> folder.resolve(executable(name))))
                .filter(file -> Files.isExecutable(file) && !Files.isDirectory(file))
                .filter(file -> seen.add(realPathOf(file)))
                .toList();
    }

    private static Path realPathOf(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file;
        }
    }

    static String executable(String name) {
        return ON_WINDOWS ? name + ".exe" : name;
    }
}
