package dfslab.model.tab;

import dfslab.figure.Still;
import dfslab.picture.Picture;
import dfslab.puzzle.Question;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.scene.Place;
import dfslab.search.Call;
import dfslab.search.Position;
import dfslab.search.Step;
import dfslab.text.Message;
import java.util.Optional;
import java.util.OptionalDouble;

/** What the user is doing with a tab's question. There is one kind for each mode, and a new question begins a new one. */
public sealed interface Activity permits FollowingSearch, Trying {
    Mode mode();

    /** The search whose results are listed. */
    LiveSearch search();

    /** The step that every pane shows. */
    Step step();

    /** The question that {@link #step} belongs to. */
    Question question();

    /** The board, when nothing on it moves. */
    Picture board();

    /** What just happened, and why. */
    Message sentence();

    /** The kind of step whose mark stands before the sentence. */
    default Step.Kind tone() {
        return step().kind();
    }

    /** Where a scene of this moment opens. */
    Place place();

    /** The view at rest, for export. */
    Still still();

    /** The step with the search's counters; empty where the moves are not the search's. */
    Optional<Position> position();

    /** Whether this mode can show a pane. */
    default boolean offers(PaneId pane) {
        return pane != PaneId.TREE && pane != PaneId.FULL_TREE && !pane.takesCentre();
    }

    /** Where the user is, for the status bar; empty in a mode that has none. */
    Optional<Message> status();

    /** Present while something moves by itself: how far it is, or {@link Progress#UNKNOWN}. */
    OptionalDouble progress();

    default boolean isMoving() {
        return progress().isPresent();
    }

    /** Stops what is moving, and keeps what is shown. */
    void stop();

    void restart();

    /** Does what a clicker's next click does on the way to a step or solution, and says whether there was anything. */
    boolean clickToward(long last);

    /** Goes back to a call on the stack. */
    void goToCall(Call call);

    /** Whether Undo has a move of this activity to take back, before any change of question. */
    default boolean canUndo() {
        return false;
    }

    default void undo() {}

    /** Takes in what has happened in the background, and says whether anything changed. */
    default boolean poll() {
        return false;
    }
}
