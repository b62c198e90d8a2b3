package dfslab.engine.control;

import java.util.function.BooleanSupplier;

/**
 * A command that only one problem has. It has its keys, and a place in a menu, while that problem's tab is on show.
 *
 * @param key the key of its title
 * @param keys such as {@code X} or {@code Shortcut+G}
 * @param onlyShows whether it leaves the question as it is, so that a lesson's page can offer it
 */
public record ProblemCommand(String key, String keys, Runnable effect, BooleanSupplier enabled, boolean onlyShows) {
    public ProblemCommand(String key, String keys, Runnable effect, BooleanSupplier enabled) {
        this(key, keys, effect, enabled, false);
    }

    public ProblemCommand(String key, String keys, Runnable effect) {
        this(key, keys, effect, () -> true);
    }

    public ProblemCommand thatOnlyShows() {
        return new ProblemCommand(key, keys, effect, enabled, true);
    }
}
