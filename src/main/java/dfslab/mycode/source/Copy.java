package dfslab.mycode.source;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A program as it is compiled. Every line keeps its number, so a compiler's complaint is about the user's own line.
 *
 * @param probes the functions that it records, by their numbers in the log
 * @param variables the same for its state
 * @param unfollowed for each function's name, what else it may change
 * @param knowsAllState whether the recorded functions are known to use nothing but their arguments, those variables and the output
 * @param request what Python's tracer is to do, which changes the syntax tree and not the text
 */
public record Copy(
        String text,
        List<Probe> probes,
        List<String> variables,
        Map<String, List<String>> unfollowed,
        boolean knowsAllState,
        String request) {
    /** The files that stand in for any that a program opens by name. */
    public static final String INPUT = "dfslab-input.txt";

    public static final String OUTPUT = "dfslab-output.txt";

    /** This copy with what Python's tracer has reported that it records. */
    public Copy reported(String report) {
        List<List<String>> lines =
                report.lines().map(line -> List.of(line.split("\t", -1))).toList();
        List<Probe> found = lines.stream()
                .filter(words -> words.get(0).equals("probe"))
                .map(words -> new Probe(
                        words.get(1),
                        Integer.parseInt(words.get(2)),
                        words.subList(4, words.size()),
                        Boolean.parseBoolean(words.get(3))))
                .toList();
        Map<String, List<String>> others = lines.stream()
                .filter(words -> words.get(0).equals("unfollowed"))
                .collect(Collectors.groupingBy(
                        words -> words.get(1), Collectors.mapping(words -> words.get(2), Collectors.toList())));
        return lines.stream()
                .filter(words -> words.get(0).equals("state"))
                .findFirst()
                .map(words -> new Copy(
                        text,
                        found,
                        words.subList(2, words.size()),
                        others,
                        Boolean.parseBoolean(words.get(1)),
                        request))
                .orElse(this);
    }
}
