package dfslab.problems.board;

import java.util.List;
import java.util.stream.Stream;

/** The dots that a solution must visit, and those that it must not, as smudges on a screen tell. */
public record DotMarks(List<Integer> used, List<Integer> avoided) {
    public static final DotMarks NONE = new DotMarks(List.of(), List.of());

    public DotMarks {
        used = used.stream().distinct().sorted().toList();
        avoided = avoided.stream().distinct().sorted().toList();
    }

    /** Unmarked becomes used, used becomes avoided, and avoided becomes unmarked. */
    public DotMarks cycled(int dot) {
        DotMarks rest = without(dot);
        if (avoided.contains(dot)) {
            return rest;
        }
        return used.contains(dot)
                ? new DotMarks(rest.used, plus(avoided, dot))
                : new DotMarks(plus(used, dot), avoided);
    }

    public DotMarks without(int dot) {
        return new DotMarks(minus(used, dot), minus(avoided, dot));
    }

    private static List<Integer> plus(List<Integer> dots, int dot) {
        return Stream.concat(dots.stream(), Stream.of(dot)).toList();
    }

    private static List<Integer> minus(List<Integer> dots, int dot) {
        return dots.stream().filter(other -> other != dot).toList();
    }
}
