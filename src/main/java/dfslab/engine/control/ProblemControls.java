package dfslab.engine.control;

import java.util.List;

/** What differs from problem to problem in a tab: its controls, its gestures and its commands. Each is asked for when it is needed. */
public interface ProblemControls {
    ProblemControls NONE = new ProblemControls() {
        @Override
        public List<Control> main() {
            return List.of();
        }

        @Override
        public Gestures gestures() {
            return Gestures.NONE;
        }
    };

    /** The controls that stand under the count in every mode. */
    List<Control> main();

    /** The controls that Explore folds away under "More options". */
    default List<Control> more() {
        return List.of();
    }

    /** What the board does, unless the user is making moves. */
    Gestures gestures();

    default List<ProblemCommand> commands() {
        return List.of();
    }
}
