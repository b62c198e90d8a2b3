package dfslab.engine.question;

import dfslab.engine.marks.Usage;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;

/** A problem's sentences about what just happened and why. Paths include the move that is spoken of. */
public interface Narrator {
    Message ready();

    Message entered(Call call);

    Message refused(Step step);

    Message found(Path path);

    /** What to say of a return, where the sentence that all problems share would be untrue. */
    default Optional<Message> left(Step step) {
        return Optional.empty();
    }

    /**
     * Why a solution's {@link HasImages#images} count as one.
     *
     * @param counts gives those counts that may be told
     */
    default Optional<Message> images(Function<Question, Optional<BigInteger>> counts) {
        return Optional.empty();
    }

    /** The rules and the order of the moves, for someone who has only paper. */
    default Message rules() {
        return Message.of("sheet.order");
    }

    /** What to say before the user's first move. */
    default Message beforeFirstMove() {
        return Message.of("try.begin");
    }

    /** Why a move is not among a path's candidates at all. */
    Message noSuchMove(Path path, int move);

    /** What one solution is called, such as "Pattern". */
    default Message noun() {
        return Message.of("tell.solution");
    }

    /** The words that follow a count, such as "of 389,112 patterns match". */
    default Message countCaption(BigInteger count, BigInteger whole) {
        return Message.of("count.solutions", count);
    }

    /** What to say of the board at rest, where it shows the {@link Usage} of so many solutions. */
    default Message usage(BigInteger total) {
        return ready();
    }
}
