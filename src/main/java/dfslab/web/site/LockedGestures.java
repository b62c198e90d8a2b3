package dfslab.web.site;

import dfslab.engine.control.Gestures;
import dfslab.engine.picture.Point;
import java.util.function.Supplier;

/** The gestures on a page's example. They can turn a solid, which changes only the view, and nothing else. */
final class LockedGestures implements Gestures {
    private final Supplier<Gestures> own;
    private final Runnable refused;
    private boolean isGrabbing;
    private boolean hasDragged;

    /** @param refused hears of each press that would have changed the question */
    LockedGestures(Supplier<Gestures> own, Runnable refused) {
        this.own = own;
        this.refused = refused;
    }

    @Override
    public boolean grabs(Point point) {
        return own.get().grabs(point);
    }

    @Override
    public void press(Point point) {
        isGrabbing = grabs(point);
        hasDragged = false;
        if (isGrabbing) {
            own.get().press(point);
        } else {
            refused.run();
        }
    }

    @Override
    public void drag(Point point) {
        if (isGrabbing) {
            hasDragged = true;
            own.get().drag(point);
        }
    }

    @Override
    public void release(Point point) {
        if (hasDragged) {
            own.get().release(point);
        } else {
            reset();
        }
    }

    @Override
    public void reset() {
        own.get().reset();
    }
}
