package dfslab.puzzle;

import dfslab.search.Census;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Puzzle;
import dfslab.search.Solutions;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A puzzle with all its options set. Questions are immutable values: equal ones have equal searches and counts. */
public interface Question {
    /** The puzzle's name on the command line, in scenes and in {@code assets/programs}. */
    String name();

    Message title();

    /** The problem and its rules, in paragraphs. */
    Message about();

    /** The rules for the search, with the tactics applied. */
    Puzzle puzzle();

    Tactics tactics();

    Question with(Tactics tactics);

    List<String> pruningRules();

    /** The mistakes that can be made here; none where the faulty search could not finish. */
    List<String> mistakes();

    /** Counts by a method made for the puzzle, and ignores any mistake. Callers want {@link #count}. */
    BigInteger countFast(Progress progress);

    /** Whether {@link #countFast} takes a small part of a frame. */
    boolean countsInstantly();

    /** The same board with no filters: the whole that the count is a part of. */
    Question unfiltered();

    /** The words that follow the count, such as "of 389,112 patterns match". */
    Message countCaption(BigInteger count, BigInteger whole);

    /** A reason, found without counting, why the true rules can have no solution. */
    Optional<Message> whyNone();

    Notation notation();

    Narrator narrator();

    Drawing drawing();

    /** False while {@link #drawing} still has slow work to do, such as laying out a graph. */
    default boolean drawsInstantly() {
        return true;
    }

    /** The command-line options that ask this question, other than its tactics. */
    List<String> options();

    /** The names of the optional lines that this question adds to its program, other than its tactics. */
    Set<String> programFeatures();

    /** Ignores symmetry, as when the user draws a path by hand. */
    default Question withoutSymmetry() {
        return this;
    }

    /** Drops settings that change only the drawing. Questions with equal essences share one search. */
    default Question essence() {
        return this;
    }

    /** The number of solutions. With a mistake, that is what the faulty search really finds. */
    default BigInteger count(Progress progress) {
        return tactics().isFaulty()
                ? BigInteger.valueOf(Census.of(puzzle(), Census.Limits.WINDOW, progress)
                        .known()
                        .solutions())
                : countFast(progress);
    }

    /** The true rules, with nothing that only steers the search. */
    default Question byHand() {
        return with(Tactics.NONE.withPrefix(tactics().prefix())).withoutSymmetry();
    }

    default Question withPrefix(Path prefix) {
        return with(tactics().withPrefix(prefix));
    }

    default Question withMistake(String mistake) {
        return with(tactics().withMistake(mistake));
    }

    /** Why there is no solution, where that is plain without counting. */
    default Optional<Message> plainZero() {
        return Prefixes.whyRefused(this).or(() -> tactics().isFaulty() ? Optional.empty() : whyNone());
    }

    /** Why there is no solution, for a question that has none. */
    default Message explainZero() {
        return plainZero().orElse(Message.of("zero.exhausted"));
    }

    /** The same solutions with as few steps as may be: pruning never changes them. */
    default Question fullyPruned() {
        return tactics().isFaulty() ? this : with(tactics().withPruning(Set.copyOf(pruningRules())));
    }

    /** The solutions, after the first {@code skip}. */
    default Solutions solutions(long skip, Progress progress) {
        return plainZero().isPresent()
                ? Solutions.none()
                : new Solutions(fullyPruned().puzzle(), skip, progress);
    }
}
