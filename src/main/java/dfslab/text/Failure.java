package dfslab.text;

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
        return new Failure("failure.memory", Runtime.getRuntime().maxMemory() >> 20);
    }

    public Message message() {
        return message;
    }

    @Override
    public String getMessage() {
        return message.toString();
    }
}
