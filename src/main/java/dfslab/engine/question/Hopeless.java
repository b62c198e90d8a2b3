package dfslab.engine.question;

import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;

/** A count was not begun, or was given up early, because an estimate says that it cannot finish. The user may insist. */
public final class Hopeless extends Failure {
    private static final String MEMORY = "failure.hopeless-memory";
    private static final String TIME = "failure.hopeless-time";

    private Hopeless(String key) {
        super(key);
    }

    public static Hopeless forMemory() {
        return new Hopeless(MEMORY);
    }

    public static Hopeless forTime() {
        return new Hopeless(TIME);
    }

    public static boolean isMessage(Message message) {
        return message.key().equals(MEMORY) || message.key().equals(TIME);
    }
}
