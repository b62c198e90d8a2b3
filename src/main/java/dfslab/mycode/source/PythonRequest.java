package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Python's tracer reads the program with Python's own parser, so it is only told what to do.
 *
 * @param function empty for a contest; otherwise the function to follow, or an empty name for all that are recursive
 */
record PythonRequest(Optional<String> function) implements Rewriter {
    @Override
    public List<Probe> probes(String name) {
        return List.of();
    }

    @Override
    public Copy copy(Edits edits, List<Probe> probes, Detail detail, String call) {
        String request = function.map(name -> String.join("\t", "any", name, call))
                .orElseGet(() -> probes.stream()
                        .map(probe -> Stream.concat(
                                        Stream.of("probe", Integer.toString(probe.line())),
                                        probe.expressions().stream())
                                .collect(joining("\t")))
                        .collect(joining("\n")));
        return new Copy(edits.applied(), probes, List.of(), Map.of(), false, request);
    }
}
