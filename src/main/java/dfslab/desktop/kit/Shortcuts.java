package dfslab.desktop.kit;

import dfslab.teach.command.Action;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCombination;

/** The keys of actions, as JavaFX takes them. */
public final class Shortcuts {
    public static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

    private static final Map<String, KeyCombination> PARSED = new HashMap<>();

    private Shortcuts() {}

    public static Optional<KeyCombination> of(Action action) {
        return action.keys().map(keys -> PARSED.computeIfAbsent(keys, KeyCombination::keyCombination));
    }
}
