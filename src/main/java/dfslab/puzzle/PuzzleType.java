package dfslab.puzzle;

import dfslab.search.Refusal;
import dfslab.text.Failure;
import dfslab.text.InputText;
import dfslab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What all the questions of a puzzle share. A method that takes a question is only given this puzzle's own. */
public interface PuzzleType {
    /** The puzzle's name on the command line, in scenes and in {@code assets/programs}. */
    String id();

    Message title();

    /** The problem in one sentence. */
    Message prompt();

    /** The problem and its rules, in paragraphs. */
    Message about();

    /** The question that is asked when no option is given. */
    Question standard();

    /** The refusals that can be switched on. They never change the solutions. */
    List<Refusal> pruningRules();

    Judge judge();

    /** Empty if users' own programs cannot be followed on this puzzle. */
    default Optional<Contest> contest() {
        return Optional.empty();
    }

    /** The mistakes that can be made; none where the faulty search could not finish. */
    List<Mistake> mistakes(Question question);

    /** The questions whose totals {@code check} recognises, beside those of the mistakes. */
    default List<NearMiss> nearMisses(Question question) {
        return List.of();
    }

    /** The names of the optional lines that a question adds to its program, other than its tactics. */
    Set<String> programFeatures(Question question);

    Drawing draw(Setup setup);

    /** False while {@link #draw} still has slow work to do, such as laying out a graph. */
    default boolean drawsInstantly(Setup setup) {
        return true;
    }

    /** Whether users can make boards of their own, which are then kept in a list. */
    default boolean hasOwnBoards() {
        return false;
    }

    /** A setup's board alone, without marks or other choices, if it is not one of the built-in ones. */
    default Optional<Setup> ownBoard(Setup setup) {
        return Optional.empty();
    }

    /** Whether a file of that name is for this puzzle, whichever puzzle is on show. */
    default boolean ownsFile(String fileName) {
        return false;
    }

    /** Whether text looks as if it were meant for this puzzle, right or wrong. Only such text is {@link #read}. */
    default boolean mayOwn(String text) {
        return false;
    }

    /** All that this puzzle's answers depend on in a text. Two ways to decode a file must agree on it. */
    default Object meaningOf(String text, String fileName) {
        return InputText.digitsIn(text);
    }

    /**
     * Reads a file's text or pasted text. This may take long.
     *
     * @param fileName empty for pasted text
     * @param shown the question that the text replaces, whose choices may carry over
     * @throws Failure if the text is no input for this puzzle
     */
    default Reading read(String text, String fileName, Question shown) {
        throw new Failure("notice.no-input");
    }
}
