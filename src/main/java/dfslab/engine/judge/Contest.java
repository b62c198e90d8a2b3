package dfslab.engine.judge;

import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What it takes to follow someone's own program for a problem's contest problem. Such a program names places, such as dots or
 * grid points, in a numbering of its own, while a {@link Path} is made of moves.
 */
public interface Contest {
    /** In place of a place or a move that the board does not have. */
    int NONE = -1;

    /**
     * A way in which programs name places.
     *
     * @param isPair whether it takes two coordinates; otherwise the second number is ignored
     */
    record Numbering(boolean isPair, IntBinaryOperator placeOf) {
        /** Places that are numbered in one run, from {@code first} on. */
        public static Numbering from(int first, int places) {
            return new Numbering(
                    false, (number, unused) -> number >= first && number < first + places ? number - first : NONE);
        }

        /** The places of a square, row by row, with both coordinates from {@code first} on. The row is the first number. */
        public static Numbering square(int first, int side) {
            IntBinaryOperator line = from(first, side).placeOf();
            return new Numbering(
                    true,
                    (row, column) -> Math.min(line.applyAsInt(row, 0), line.applyAsInt(column, 0)) == NONE
                            ? NONE
                            : (row - first) * side + column - first);
        }

        public Numbering swapped() {
            return new Numbering(isPair, (one, other) -> placeOf.applyAsInt(other, one));
        }
    }

    /**
     * A call from outside the search.
     *
     * @param line where it is made
     */
    record Start(int place, int line) {}

    /**
     * What a {@link Start} works on.
     *
     * @param number the case, from 0; or {@link #NONE} where it is not for one case in particular
     */
    record Case(int number, Question question) {
        public boolean serves(Case asked) {
            return number == asked.number || number == NONE;
        }
    }

    /** What a program reads and prints. */
    Message format();

    /** The contest's sample input. */
    ContestInput sample();

    /** Inputs within the contest's limits that catch what the sample lets through, the smallest first. */
    default List<ContestInput> tests() {
        return List.of();
    }

    /** What a program that has passed the sample and the tests has been run on. */
    Message testsCover();

    /** The cases that are one step smaller than one of ours. */
    default List<String> smallerCases(String given) {
        return List.of();
    }

    /** Whether some judge gives only one case, with no count of cases before it. */
    default boolean hasSingleCaseForm() {
        return false;
    }

    /** Reads an input, or throws {@link BadInput}. */
    List<Question> cases(String input);

    /** Whether a source could be meant for this problem, going by the numbers in it. It is only a hunch. */
    boolean mayBeSolvedBy(Set<String> numbers, boolean readsInput);

    /** The likeliest first. */
    List<Numbering> numberings(Question question);

    /** Whether the first of two coordinates is usually the column. */
    default boolean hasColumnFirst() {
        return false;
    }

    /** The place at which the search stands before its first move. */
    int origin(Question question);

    /** The move from one place to another, legal or not. */
    default int move(int from, int to) {
        return to;
    }

    /** Where a legal path ends. */
    default int placeAfter(Path path) {
        return path.last();
    }

    /** The place that is marked along with another. */
    default int twinOf(int place) {
        return place;
    }

    /** Whether a line of the board joins two places. */
    boolean joins(Question question, int from, int to);

    /**
     * For each start, its case, as far as that is certain.
     *
     * @param whole false if the recording ends before the program has done so
     */
    List<Case> casesOf(List<Start> starts, List<Question> cases, boolean whole);

    /** Sets of first moves whose solutions are images of each other, so that a program may take one for all. */
    default List<Set<Integer>> likeFirstMoves(Question question) {
        return List.of();
    }

    /** Whether the board is so small that a program may try every path, and test only the finished ones. */
    default boolean allowsLateTests() {
        return false;
    }

    /** Whether right programs are known to go on from this path, whose last move is illegal. */
    default boolean excuses(Path path) {
        return false;
    }

    /** What is wrong with a move from a call. It may be {@link #NONE}. */
    Message whyIllegal(Question question, Call call, int move);

    /**
     * Whether such a source also has what is typical of this problem, and of hardly any other.
     *
     * @param code without comments and spaces
     */
    boolean isTypical(String code);

    static boolean hasAll(String code, String... patterns) {
        return Stream.of(patterns)
                .allMatch(pattern -> Pattern.compile(pattern).matcher(code).find());
    }
}
