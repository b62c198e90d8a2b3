package dfslab.engine.work;

import dfslab.engine.search.Progress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A figure whose request keeps changing, such as the tree around the current step. It gives the last answer while the next
 * is worked out, and lets each job finish, so that a request that changes every frame still gets answers.
 */
public final class Latest<T> {
    private final Slot slot;
    private Answers.@Nullable Request<T> asked;
    private @Nullable T answer;

    public Latest(Scope scope) {
        slot = new Slot(scope);
    }

    public Optional<T> get(Answers.Request<T> request) {
        if (!request.equals(asked) && !slot.isBusy()) {
            asked = request;
            if (request.isQuick()) {
                answer = request.run(Progress.NONE);
            } else {
                slot.start(request, result -> answer = result, failure -> answer = null);
            }
        }
        return Optional.ofNullable(answer);
    }
}
