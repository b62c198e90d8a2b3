package dfslab.desktop.command;

import dfslab.engine.control.ProblemCommand;
import dfslab.engine.text.Message;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyCombination;

/**
 * Something that a menu, a button and a key can do.
 *
 * @param checked for an action that is on or off
 */
public record Action(
        Message title,
        KeyCombination keys,
        Runnable effect,
        BooleanSupplier enabled,
        Optional<BooleanSupplier> checked) {
    /** A problem's own action. */
    public static Action of(ProblemCommand command) {
        return new Action(
                Message.of(command.key()),
                KeyCombination.keyCombination(command.keys()),
                command.effect(),
                command.enabled(),
                Optional.empty());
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
