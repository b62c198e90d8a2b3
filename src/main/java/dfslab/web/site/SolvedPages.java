package dfslab.web.site;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pages whose mysteries the reader has solved, each with the scene of its solution. They outlast a reload. */
final class SolvedPages {
    private static final String TAG = "solved";

    private final Map<String, String> scenes = new TreeMap<>();

    /** @param stored what {@link #stored} has given, among other lines */
    SolvedPages(String stored) {
        Stream.of(stored.split("\n", -1))
                .map(line -> line.split("\t", 3))
                .filter(parts -> parts.length == 3 && parts[0].equals(TAG))
                .forEach(parts -> scenes.put(parts[1], parts[2]));
    }

    String stored() {
        return scenes.entrySet().stream()
                .map(page -> "\n" + TAG + "\t" + page.getKey() + "\t" + page.getValue())
                .collect(Collectors.joining());
    }

    Optional<String> sceneOf(String page) {
        return Optional.ofNullable(scenes.get(page));
    }

    void note(String page, String scene) {
        scenes.put(page, scene);
    }

    void forget(String page) {
        scenes.remove(page);
    }
}
