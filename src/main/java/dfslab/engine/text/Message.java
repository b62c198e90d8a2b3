package dfslab.engine.text;

import java.util.List;

/** Something to say, in no language yet. An argument may be another message. */
public record Message(String key, List<Object> arguments) {
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Text that is the same in every language, such as the user's own. */
    public static Message verbatim(String text) {
        return of("verbatim", text);
    }

    /** This sentence, followed by another. */
    public Message then(Message next) {
        return of("sentences", this, next);
    }

    @Override
    public String toString() {
        return Language.ENGLISH.say(this);
    }
}
