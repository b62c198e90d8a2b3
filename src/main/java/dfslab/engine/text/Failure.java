package dfslab.engine.text;

import java.util.Optional;

/** A job that could not be done, with the one message that the user gets. */
public class Failure extends RuntimeException {
    private final transient Message message;

    public Failure(Message message) {
        this.message = message;
    }

    public Failure(String key, Object... arguments) {
        this(Message.of(key, arguments));
    }

    public static Failure outOfMemory() {
        return new Failure("failure.memory");
    }

    /** The failure of a given kind that this one is, or that it rewords. */
    public <T extends Failure> Optional<T> reason(Class<T> kind) {
        return kind.isInstance(this)
                ? Optional.of(kind.cast(this))
                : getCause() instanceof Failure cause ? cause.reason(kind) : Optional.empty();
    }

    public Message message() {
        return message;
    }

    @Override
    public String getMessage() {
        return message.toString();
    }
}
