package dfslab.graph.layout;

import java.util.concurrent.CancellationException;

/** Lets a layout that is no longer wanted be stopped. */
final class Interrupts {
    private Interrupts() {}

    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
