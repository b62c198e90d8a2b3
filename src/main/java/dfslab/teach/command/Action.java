package dfslab.teach.command;

import dfslab.engine.control.ProblemCommand;
import dfslab.engine.text.Message;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Something that a menu, a button and a key can do.
 *
 * @param keys as {@link Command#keysOn} names them
 * @param checked for an action that is on or off
 */
public record Action(
        Message title,
        Optional<String> keys,
        Runnable effect,
        BooleanSupplier enabled,
        Optional<BooleanSupplier> checked) {
    /** A problem's own action. */
    public static Action of(ProblemCommand command) {
        return new Action(
                Message.of(command.key()),
                Optional.of(command.keys()),
                command.effect(),
                command.enabled(),
                Optional.empty());
    }

    /** An action that has no keys. */
    public static Action plain(Message title, Runnable effect, BooleanSupplier enabled) {
        return new Action(title, Optional.empty(), effect, enabled, Optional.empty());
    }

    /** An action without keys that is on or off. */
    public static Action toggle(Message title, Runnable effect, BooleanSupplier enabled, BooleanSupplier checked) {
        return new Action(title, Optional.empty(), effect, enabled, Optional.of(checked));
    }

    public Action titled(Message other) {
        return new Action(other, keys, effect, enabled, checked);
    }

    public boolean isEnabled() {
        return enabled.getAsBoolean();
    }

    public void run() {
        if (isEnabled()) {
            effect.run();
        }
    }
}
