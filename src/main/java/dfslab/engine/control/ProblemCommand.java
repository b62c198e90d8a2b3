package dfslab.engine.control;

import java.util.function.BooleanSupplier;

/**
 * A command that only one problem has. It has its keys, and a place in a menu, while that problem's tab is on show.
 *
 * @param key the key of its title
 * @param keys such as {@code X} or {@code Shortcut+G}
 */
public record ProblemCommand(String key, String keys, Runnable effect, BooleanSupplier enabled) {
    public ProblemCommand(String key, String keys, Runnable effect) {
        this(key, keys, effect, () -> true);
    }
}
