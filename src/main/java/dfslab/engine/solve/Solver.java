package dfslab.engine.solve;

import dfslab.engine.question.Counter;
import dfslab.engine.question.HasCounter;
import dfslab.engine.question.Hopeless;
import dfslab.engine.question.Narration;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Census;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.SizeEstimate;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The answers to any question. Unless the question {@link Question#isSmall is small}, each of them may take long. */
public final class Solver {
    private Solver() {}

    /** The number of solutions. With a mistake, that is what the faulty search really finds. */
    public static BigInteger count(Question question, Progress progress) {
        return question.tactics().isFaulty()
                ? BigInteger.valueOf(Census.total(question.root(), progress).solutions())
                : counterOf(question).count(progress);
    }

    /** The question's own counter or, if it has none, its search. */
    public static Counter counterOf(Question question) {
        return question instanceof HasCounter fast
                ? fast.counter()
                : progress ->
                        Results.count(fullyPruned(question.withoutMistake()).root(), progress);
    }

    /**
     * Counts by the pruned search, for a counter that has no better way.
     *
     * @throws Hopeless if the search is estimated not to finish, and the user has not insisted
     */
    public static BigInteger countBySearching(Question question, Progress progress) {
        SearchRoot root =
                afterForcedMoves(fullyPruned(question.withoutMistake()).root(), progress);
        if (!progress.insists() && SizeEstimate.isEndless(root, progress)) {
            throw Hopeless.forTime();
        }
        return Results.count(root, progress);
    }

    /** The same solutions in as few steps as possible. A faulty search stays as it is, since pruning assumes a correct one. */
    public static Question fullyPruned(Question question) {
        return question.tactics().isFaulty() ? question : question.withPruning(Set.copyOf(question.pruningRules()));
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
                : counterOf(question).whyNone();
    }

    /** Why there is no solution, for a question that has none. */
    public static Message explainZero(Question question) {
        return plainZero(question).orElse(Message.of("zero.exhausted"));
    }

    /** The rest of a search from its first choice on, so that the estimate and the count do not both walk the way there. */
    private static SearchRoot afterForcedMoves(SearchRoot root, Progress progress) {
        Call call = Call.root(root);
        while (!call.state().isSolution()) {
            progress.report(Progress.UNKNOWN);
            List<Call> next = call.children().limit(2).toList();
            if (next.size() != 1) {
                break;
            }
            call = next.get(0);
        }
        return new SearchRoot(call.state(), call.path(), call.isEntered());
    }
}
