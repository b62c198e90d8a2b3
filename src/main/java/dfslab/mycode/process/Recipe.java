package dfslab.mycode.process;

import dfslab.mycode.source.JavaNames;
import dfslab.mycode.source.SourceLanguage;
import dfslab.tracer.Tracer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way to build and run a program.
 *
 * @param file the name that the copy of the source has
 * @param tracers the files from {@code assets/tracers} that go beside it
 */
record Recipe(Path tool, String file, List<String> tracers, List<String> build, List<String> run) {
    static final String PROBES = "dfslab-probes.txt";

    private static final List<String> LIMITS =
            List.of(Integer.toString(Tracer.MOST_CALLS), Integer.toString(Tracer.DEEPEST));

    /** Old programs have globals such as {@code size} that later standards took for themselves, and old compilers lack those. */
    private static final List<String> STANDARDS = List.of("gnu++17", "gnu++11", "gnu++2a");

    boolean isOtherStandard() {
        return STANDARDS.stream().skip(1).anyMatch(standard -> build.contains("-std=" + standard));
    }

    /** The recipes whose tools are there, the likeliest first. */
    static List<Recipe> allFor(SourceLanguage language, JavaNames names, Tools tools, Workshop workshop) {
        String binary = workshop.file(Tools.executable("program")).toString();
        Stream<Recipe> cpp = tools.find("g++", "clang++").stream()
                .flatMap(tool -> STANDARDS.stream().map(std -> compiled(tool, "c++", std, binary)));
        Stream<Recipe> c = tools.find("gcc", "clang").stream().map(tool -> compiled(tool, "c", "gnu11", binary));
        return switch (language) {
            case C -> Stream.concat(c, cpp.limit(1)).toList();
            case CPP ->
                tools.find("g++", "clang++").isEmpty()
                        ? List.of()
                        : Stream.concat(cpp, c).toList();
            case JAVA ->
                tools.find("javac").stream().map(javac -> java(javac, names)).toList();
            // On Windows, "python" may only lead to the Store.
            case PYTHON ->
                tools.find(Tools.ON_WINDOWS ? "py" : "python3", "python").stream()
                        .map(Recipe::python)
                        .toList();
        };
    }

    /** Without optimising, a program builds soonest, and one with a missing {@code return} runs as it does in an IDE. */
    private static Recipe compiled(Path tool, String language, String standard, String binary) {
        String file = language.equals("c") ? "program.c" : "program.cpp";
        String options =
                "-std=%s -w -DONLINE_JUDGE -DDFSLAB_MOST_CALLS=%d -DDFSLAB_DEEPEST=%d -include tracer.h -x %s %s tracer.c -lm -o %s"
                        .formatted(
                                standard,
                                Tracer.MOST_CALLS,
                                Tracer.DEEPEST,
                                language,
                                file,
                                Tools.executable("program"));
        return new Recipe(tool, file, List.of("tracer.h", "tracer.c"), command(tool, options), List.of(binary));
    }

    private static Recipe java(Path javac, JavaNames names) {
        return new Recipe(
                javac,
                names.file(),
                List.of("Tracer.java"),
                command(
                        javac,
                        "-J-XX:TieredStopAtLevel=1 -J-Duser.language=en -nowarn -proc:none -encoding UTF-8 -cp . -d . "
                                + names.file() + " Tracer.java"),
                command(
                        javac.resolveSibling(Tools.executable("java")),
                        "-Xmx1g -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp . " + names.mainClass()));
    }

    private static Recipe python(Path tool) {
        String rest = " program.py " + PROBES + " " + String.join(" ", LIMITS);
        return new Recipe(
                tool,
                "program.py",
                List.of("tracer.py"),
                command(tool, "tracer.py check" + rest),
                command(tool, "tracer.py run" + rest));
    }

    private static List<String> command(Path tool, String words) {
        return Stream.concat(Stream.of(tool.toString()), Stream.of(words.split(" ", -1)))
                .toList();
    }
}
