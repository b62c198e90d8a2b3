package dfslab.engine.question;

import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A problem with all its options set: its rules, notation and narration. Questions are small immutable values, and equal ones
 * have equal searches and counts.
 *
 * <p>All else is optional. A question offers more by implementing a capability, such as {@link HasBoard} or {@link HasCounter}.
 */
public interface Question extends Search {
    /** The problem's name on the command line. It also names the problem's folder, and begins the keys of its messages. */
    String problemId();

    Tactics tactics();

    Question with(Tactics tactics);

    Notation notation();

    Narrator narrator();

    /** The refusals that can be switched on. They never change the solutions. */
    default List<Refusal> pruningRules() {
        return List.of();
    }

    /** The bugs that the search can be given; none where a faulty search could not finish. */
    default List<Mistake> mistakes() {
        return List.of();
    }

    /** The same board with no filters: the whole that the count is a part of. */
    default Question unfiltered() {
        return with(Tactics.NONE);
    }

    /** The question without what the user has marked on the board. */
    default Question withoutMarks() {
        return this;
    }

    /** The question in which no two solutions count as the same. */
    default Question withoutSymmetry() {
        return this;
    }

    /** The question for Try it: the true rules and the prefix, with no pruning, mistake or symmetry. */
    default Question byHand() {
        return with(tactics().onlyPrefix()).withoutSymmetry();
    }

    @Override
    default Labels labels() {
        return notation();
    }

    /** A move from a path, as the board and the sentences name it. */
    default String nameOf(Path from, int move) {
        return notation().move(move);
    }

    @Override
    default Message title() {
        return Message.of(problemId() + ".title");
    }

    /** The question in one sentence. */
    default Message prompt() {
        return Message.of(problemId() + ".prompt");
    }

    default Message titleOf(Refusal pruningRule) {
        return Message.of(problemId() + ".prune." + pruningRule.word());
    }

    default Message titleOf(Mistake mistake) {
        return Message.of(problemId() + ".mistake." + mistake.word());
    }

    /** The name of the search's mistake, if it has one. A mystery is not named. */
    default Optional<Message> mistakeTitle() {
        return tactics().mistake().map(made -> tactics().mystery() ? Message.of("mystery.title") : titleOf(made));
    }

    @Override
    default Message sentence(Step step) {
        return Narration.of(this, step);
    }

    @Override
    default Message sentence(Position position, Optional<BigInteger> count) {
        return Narration.of(this, position, count);
    }

    default Question withPrefix(Path prefix) {
        return with(tactics().withPrefix(prefix));
    }

    default Question withPruning(Set<Refusal> rules) {
        return with(tactics().withPruning(rules));
    }

    default Question withMistake(Mistake mistake) {
        return with(tactics().withMistake(mistake));
    }

    default Question withMystery(boolean on) {
        return with(tactics().withMystery(on));
    }

    default Question withoutMistake() {
        return with(tactics().withoutMistake());
    }
}
