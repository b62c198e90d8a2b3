package dfslab.teach.mode;

import dfslab.teach.scene.Mode;
import java.util.Optional;

/** A tab's present activity, and the way to another. */
public interface ModeSwitch {
    Activity activity();

    void setMode(Mode mode);

    /** The activity, if it is of the given kind. */
    default <T> Optional<T> activity(Class<T> kind) {
        return Optional.of(activity()).filter(kind::isInstance).map(kind::cast);
    }

    default LiveSearch search() {
        return activity().search();
    }
}
