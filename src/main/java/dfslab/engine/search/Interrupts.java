package dfslab.engine.search;

import java.util.concurrent.CancellationException;

/** Stops work that is handed no {@link Progress}, such as a layout, when the work is no longer wanted. */
public final class Interrupts {
    private Interrupts() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
