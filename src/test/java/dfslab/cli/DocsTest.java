package dfslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every example in the manual that begins with a prompt, and compares what it prints. */
class DocsTest {
    private static final Pattern EXAMPLE = Pattern.compile("^\\$ dfs-lab (.*)\n((?:[^$`].*\n)*)", Pattern.MULTILINE);
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]*)(?:#([^)]*))?\\)");

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md"), Path.of("README.zh.md"), Path.of("CHANGELOG.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }

    @Test
    void theExamplesPrintWhatTheySay() throws IOException {
        int examples = 0;
        for (Path page : pages()) {
            for (MatchResult example :
                    EXAMPLE.matcher(Files.readString(page)).results().toList()) {
                String[] parts = example.group(1).split(" -o ", 2);
                Samples.Result result = parts.length == 1
                        ? Samples.run(parts[0])
                        : Samples.run(parts[0], "-o", folder.resolve(parts[1]));
                assertThat(result.out() + result.err()).as(example.group(1)).isEqualTo(example.group(2));
                examples++;
            }
        }
        assertThat(examples).isGreaterThan(10);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theLinksLeadToFilesAndHeadingsThatExist(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchorsOf(target)).as("the headings of %s", target).contains(link.group(2));
            }
        }
    }

    /** As GitHub makes them: in lower case, without punctuation, and with dashes for spaces. */
    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readString(page)
                .replaceAll("(?s)```.*?```", "")
                .lines()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceFirst("#+ ", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
