package dfslab.engine.question;

import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import java.math.BigInteger;

/** The solutions that begin with one path. It belongs to one thread, and any of its methods may take long. */
public interface Branch {
    Branch NONE = ending(BigInteger.ZERO);

    /** A branch that cannot go on. */
    static Branch ending(BigInteger size) {
        return new Branch() {
            @Override
            public BigInteger size(Progress progress) {
                return size;
            }

            @Override
            public Branch into(int move, Progress progress) {
                return NONE;
            }
        };
    }

    /** How many there are, the path itself included if it is one. */
    BigInteger size(Progress progress);

    /**
     * Those that go on with a move that the rules allow.
     *
     * @throws NoIndex if they cannot be told apart in the memory that there is
     */
    Branch into(int move, Progress progress);

    /** The solutions under a question's prefix, where each move takes a count of its own. */
    static Branch byCounting(HasCounter question) {
        return new Branch() {
            @Override
            public BigInteger size(Progress progress) {
                return question.counter().count(progress);
            }

            @Override
            public Branch into(int move, Progress progress) {
                Path prefix = question.tactics().prefix();
                HasCounter longer = (HasCounter)
                        question.withPrefix((prefix.isEmpty() ? question.root().path() : prefix).plus(move));
                return longer.counter().branch(progress);
            }
        };
    }
}
