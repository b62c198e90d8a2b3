package dfslab.desktop.window;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Runs a frame when something has changed, and goes on for as long as anything moves. At rest it uses no time at all. */
final class FrameLoop extends AnimationTimer {
    /** One frame's work. */
    interface Frame {
        /** Returns whether another frame is needed. */
        boolean draw(boolean changed);
    }

    private final Frame frame;
    private boolean changed;

    FrameLoop(Frame frame) {
        this.frame = frame;
    }

    void request() {
        changed = true;
        start();
    }

    @Override
    public void handle(long now) {
        boolean wasChanged = changed;
        changed = false;
        try {
            if (!frame.draw(wasChanged) && !changed) {
                stop();
            }
        } catch (RuntimeException | Error e) {
            // A timer that keeps throwing would freeze the window.
            stop();
            Platform.runLater(() -> {
                throw e;
            });
        }
    }
}
