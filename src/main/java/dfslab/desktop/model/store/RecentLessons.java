package dfslab.desktop.model.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lesson files that were opened or saved last, the newest first. */
public record RecentLessons(Settings settings) {
    private static final int MOST = 8;

    private static String keyOf(int index) {
        return "recent-lesson." + (index + 1);
    }

    public List<Path> all() {
        return IntStream.range(0, MOST)
                .mapToObj(index -> settings.parse(keyOf(index), Path::of))
                .flatMap(Optional::stream)
                .filter(file -> file.getFileName() != null && file.isAbsolute())
                .toList();
    }

    public void add(Path file) {
        List<Path> files = Stream.concat(Stream.of(file.toAbsolutePath().normalize()), all().stream())
                .distinct()
                .limit(MOST)
                .toList();
        IntStream.range(0, files.size()).forEach(index -> settings.set(keyOf(index), files.get(index)));
    }
}
