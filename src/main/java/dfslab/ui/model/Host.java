package dfslab.ui.model;

import dfslab.text.Message;
import java.util.function.Consumer;

/** What a tab's model needs from the window around it. */
public interface Host {
    /** Asks for a new frame. */
    void changed();

    void tell(Message note);

    boolean animates();

    /** Loads something in the background, in place of anything that is still loading. */
    <T> void load(Job.Work<T> work, Consumer<T> done);
}
