package dfslab.ui.command;

import dfslab.text.Message;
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
    /** A puzzle's own action. */
    public static Action of(String titleKey, String keys, Runnable effect, BooleanSupplier enabled) {
        return new Action(Message.of(titleKey), KeyCombination.keyCombination(keys), effect, enabled, Optional.empty());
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
