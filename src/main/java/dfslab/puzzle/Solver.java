package dfslab.puzzle;

import dfslab.search.Call;
import dfslab.search.Census;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Solutions;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;

/** The answers to any question. Unless the question {@link Question#isSmall is small}, each of them may take long. */
public final class Solver {
    private Solver() {}

    /** The number of solutions. With a mistake, that is what the faulty search really finds. */
    public static BigInteger count(Question question, Progress progress) {
        return question.tactics().isFaulty()
                ? BigInteger.valueOf(Census.total(question.root(), progress).solutions())
                : question.counter().count(progress);
    }

    /** The solutions, after the first {@code skip}. */
    public static Solutions solutions(Question question, long skip, Progress progress) {
        return plainZero(question).isPresent()
                ? Solutions.none()
                : new Solutions(fullyPruned(question).root(), skip, progress);
    }

    /** The same solutions in as few steps as may be. A faulty search stays as it is, since pruning assumes a correct one. */
    public static Question fullyPruned(Question question) {
        return question.tactics().isFaulty()
                ? question
                : question.withPruning(Set.copyOf(question.type().pruningRules()));
    }

    /** Why there is no solution, where that is plain without counting. */
    public static Optional<Message> plainZero(Question question) {
        Path prefix = question.tactics().prefix();
        Call call = question.withPruning(Set.of()).root().followAsFarAsAllowed(prefix);
        if (call.depth() < prefix.length()) {
            return Optional.of(
                    Message.of("zero.prefix").then(Narration.ofAttempt(question, call, prefix.get(call.depth()))));
        }
        return question.tactics().isFaulty()
                ? Optional.empty()
                : question.counter().whyNone();
    }

    /** Why there is no solution, for a question that has none. */
    public static Message explainZero(Question question) {
        return plainZero(question).orElse(Message.of("zero.exhausted"));
    }
}
