package dfslab.teach.mode;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.HasListing;
import dfslab.engine.search.Call;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Message;
import dfslab.teach.figure.CodeView;
import dfslab.teach.figure.Still;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.util.Optional;
import java.util.OptionalDouble;

/** What the user is doing with a tab's question. There is one kind for each mode, and a new question begins a new one. */
public interface Activity extends SearchView {
    Mode mode();

    /** The board, when nothing on it moves. */
    Picture board();

    /** What just happened, and why. */
    Message sentence();

    /** The kind of step whose mark stands before the sentence. */
    default Step.Kind tone() {
        return subject().tone(step());
    }

    /** The place that a scene of this moment names. */
    Place place();

    /** The view at rest, for export. */
    Still still();

    /** Whether this mode can show a pane. */
    default boolean offers(PaneId pane) {
        return switch (pane) {
            case CODE -> subject() instanceof HasListing;
            case RESULTS -> subject().hasSolutions();
            case STACK, PRUNING -> true;
            default -> false;
        };
    }

    /** Present while something moves by itself: how far it is, or {@link Progress#UNKNOWN}. */
    OptionalDouble progress();

    default boolean isMoving() {
        return progress().isPresent();
    }

    /** Stops what is moving, and keeps what is shown. */
    void stop();

    void restart();

    /** What a clicker's next click does on the way to a step or a solution. It is empty once the activity is there. */
    Optional<Click> nextClick(long last);

    /** How many such clicks are left, or 0 if they are not counted. */
    default int clicksLeft(long last) {
        return 0;
    }

    /** Does what a click on a line of the code does, which is usually to toggle a breakpoint. */
    void chooseLine(CodeView code, int line);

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
