package dfslab.teach.mode;

import dfslab.engine.work.Clock;
import java.util.function.BooleanSupplier;

/**
 * What a tab needs from the window around it.
 *
 * @param animates whether the user wants animation
 * @param onChange asks for a new frame
 */
public record Host(Clock clock, Notices notices, BooleanSupplier animates, Runnable onChange) {
    public void changed() {
        onChange.run();
    }
}
