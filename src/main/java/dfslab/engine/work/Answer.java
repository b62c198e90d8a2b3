package dfslab.engine.work;

import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import java.math.BigInteger;
import java.util.Optional;

/** How far a request to {@link Answers} has come. */
public sealed interface Answer<T> {
    record Pending<T>() implements Answer<T> {}

    record Known<T>(T result) implements Answer<T> {}

    /** The answer is not to be shown yet. */
    record Hidden<T>() implements Answer<T> {}

    /** There will be no answer: the work failed, or the user stopped it. */
    record Missing<T>(Message why) implements Answer<T> {}

    default Optional<T> value() {
        return this instanceof Known<T> known ? Optional.of(known.result()) : Optional.empty();
    }

    default Optional<Message> failure() {
        return this instanceof Missing<T> missing ? Optional.of(missing.why()) : Optional.empty();
    }

    /** A count as text: in full if it has at most so many bits, and otherwise abbreviated. */
    static String text(Answer<BigInteger> count, int mostBits) {
        return count.value()
                .map(known -> known.bitLength() > mostBits ? Numbers.brief(known) : Numbers.grouped(known))
                .orElse(count instanceof Pending ? "…" : "?");
    }
}
