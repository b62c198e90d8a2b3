package dfslab.teach.mode;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Labels;
import dfslab.engine.question.Search;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.teach.figure.CodeView;
import java.util.Optional;

/** All that the panes read of the search on show. A problem's modes give one, and so does the replay of a user's program. */
public interface SearchView {
    /** The search that {@link #step} belongs to. */
    Search subject();

    /** The player of the search, and the figures that are read from its tree. */
    LiveSearch search();

    /** The step that every pane shows. */
    Step step();

    /** The step with the search's counters; empty where the moves are the user's own. */
    Optional<Position> position();

    default Labels labels() {
        return subject().labels();
    }

    Drawing drawing();

    /** Empty if there is no code to show. */
    Optional<CodeView> code(CodeLanguage language);
}
