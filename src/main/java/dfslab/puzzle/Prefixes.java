package dfslab.puzzle;

import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.text.Message;
import java.util.Optional;
import java.util.Set;

/** Explains a prefix that leaves nothing. */
final class Prefixes {
    private Prefixes() {}

    static Optional<Message> whyRefused(Question question) {
        Path prefix = question.tactics().prefix();
        Call call =
                question.with(question.tactics().withPruning(Set.of())).puzzle().followAsFarAsAllowed(prefix);
        if (call.depth() >= prefix.length()) {
            return Optional.empty();
        }
        return Optional.of(
                Message.of("zero.prefix").then(Narration.ofAttempt(question, call, prefix.get(call.depth()))));
    }
}
