package dfslab.engine.question;

import static java.util.stream.Collectors.joining;

import dfslab.engine.search.Path;
import java.util.Optional;

/** How a problem writes and reads its moves and solutions. */
public interface Notation extends Labels {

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

    /** The same text with no space, comma or dash left inside a name. */
    default String withEscapedNames(String text) {
        return text;
    }

    Path parse(String text);
}
