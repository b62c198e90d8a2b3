package dfslab.puzzle;

import static java.util.stream.Collectors.joining;

import dfslab.search.Call;
import dfslab.search.Path;
import java.util.Optional;

/** How a puzzle writes its moves and paths. */
public interface Notation {
    String move(int move);

    /** A path as {@code trace} prints it. */
    default String path(Path path) {
        return path.stream().mapToObj(this::move).collect(joining(" "));
    }

    /** A solution as {@code list} prints it. */
    default String solution(Path path) {
        return path(path);
    }

    /** Reads what {@link #solution} writes, or else a path. */
    default Path parseSolution(String text) {
        return parse(text);
    }

    /** How many moves {@link #solution} tells of. */
    default int lengthOf(Path solution) {
        return solution.length();
    }

    /** A solution as the contest prints it; empty where the contest prints only the count. */
    default Optional<String> judgeLine(Number number, Path path) {
        return Optional.empty();
    }

    /** A path as an option's value; {@link #parse} reads it back. */
    default String argument(Path path) {
        return path.stream().mapToObj(this::move).collect(joining(","));
    }

    /** The arguments of the call that holds a path, for the call stack. */
    default String call(Path path) {
        return path.isEmpty() ? "" : move(path.last());
    }

    /** A call as the call stack shows it. */
    default String frame(Call call) {
        return call.isEntered() ? "extend(" + call(call.path()) + ")" : "search()";
    }

    /** The same text with no space, comma or dash left inside a name. */
    default String withEscapedNames(String text) {
        return text;
    }

    Path parse(String text);
}
