package dfslab.tools.script;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Collects the licence texts and notices that some jars require. The list of works is {@code assets/licences/works.txt}. */
final class Licences {
    /** A form feed stands on a line of its own between two works. The About dialog splits the text there. */
    private static final String BETWEEN_WORKS = "\n\f\n";

    /** One paragraph of the list. Each of its lines is a key, a colon and a value. */
    private record Work(List<String> lines) {
        List<String> values(String key) {
            return lines.stream()
                    .filter(line -> line.startsWith(key + ": "))
                    .map(line -> line.substring(key.length() + 2))
                    .toList();
        }

        List<String> words(String key) {
            return values(key).stream()
                    .flatMap(value -> Stream.of(value.split(" ", -1)))
                    .toList();
        }

        boolean comesWith(Path jar) {
            return words("Jars").stream().anyMatch(name -> artifactOf(jar).matches(name.replace("*", ".*")));
        }
    }

    private final Path folder;
    private final List<Work> works;

    Licences(Path folder) throws IOException {
        this.folder = folder;
        works = Stream.of(Files.readString(folder.resolve("works.txt")).split("\\R\\R", -1))
                .map(paragraph -> new Work(paragraph.lines().toList()))
                .filter(work -> !work.values("Name").isEmpty())
                .sorted(Comparator.comparing(work -> work.values("Name").get(0), String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Maven keeps a jar in a folder for its version, inside a folder for its artifact. */
    static String artifactOf(Path jar) {
        return jar.getName(jar.getNameCount() - 3).toString();
    }

    /** The notices of the app: those of its jars, and of the works that come in no jar. */
    String ofApp(Collection<Path> jars) throws IOException {
        return collect(jars, true);
    }

    /** The notices of the jars that the web page's script is compiled from. */
    String ofScript(Collection<Path> jars) throws IOException {
        return collect(jars, false);
    }

    private String collect(Collection<Path> jars, boolean isApp) throws IOException {
        List<String> unknown = jars.stream()
                .filter(jar -> works.stream().noneMatch(work -> work.comesWith(jar)))
                .map(Licences::artifactOf)
                .toList();
        if (!unknown.isEmpty()) {
            throw new IllegalStateException("These libraries would be shipped without their licences: " + unknown
                    + ". Add them to " + folder.resolve("works.txt") + ".");
        }
        List<String> sections = new ArrayList<>();
        for (Work work : works) {
            List<Path> own = jars.stream().filter(work::comesWith).sorted().toList();
            if (!own.isEmpty() || (isApp && work.words("Jars").isEmpty())) {
                sections.add(sectionOf(work, own));
            }
        }
        return String.join(BETWEEN_WORKS, sections) + "\n";
    }

    private String sectionOf(Work work, List<Path> jars) throws IOException {
        if (work.words("Texts").isEmpty() && work.values("Notice").isEmpty()) {
            throw new IllegalStateException(work.values("Name") + " has neither a licence text nor a notice.");
        }
        List<String> parts = new ArrayList<>();
        parts.add(work.values("Name").get(0)
                + "\nLicence: " + work.values("Licence").get(0)
                + "\nAddress: " + work.values("Source").get(0)
                + jars.stream()
                        .map(jar -> "\nFrom:    " + artifactOf(jar) + " " + jar.getName(jar.getNameCount() - 2))
                        .distinct()
                        .collect(joining()));
        parts.add(String.join("\n", work.values("Notice")));
        for (Path jar : jars) {
            parts.addAll(noticesIn(jar));
        }
        for (String text : work.words("Texts")) {
            parts.add(Files.readString(folder.resolve(text)));
        }
        return parts.stream()
                .filter(part -> !part.isBlank())
                .map(part ->
                        part.replaceAll("[\r\f]", "").replaceFirst("^\n+", "").stripTrailing())
                .collect(joining("\n\n"));
    }

    private static List<String> noticesIn(Path jar) throws IOException {
        List<String> notices = new ArrayList<>();
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.find(
                        zip.getPath("/"),
                        2,
                        (file, attributes) -> file.toString().matches("(?i)/(META-INF/)?NOTICE(\\.txt|\\.md)?"))) {
            for (Path file : files.toList()) {
                notices.add(Files.readString(file));
            }
        }
        return notices;
    }
}
