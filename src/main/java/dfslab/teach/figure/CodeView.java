package dfslab.teach.figure;

import dfslab.engine.picture.Picture;
import dfslab.engine.search.Step;
import dfslab.engine.text.Language;
import java.util.List;
import java.util.Optional;

/** The code of a search, as the code pane shows it: a problem's listing, or a user's program. Lines are counted from 0. */
public interface CodeView {
    int NO_LINE = -1;

    /** Draws one row. */
    interface RowPicture {
        Picture of(boolean lit, boolean hasBreakpoint);
    }

    /** A line, or a part of a long one. */
    record Row(int line, String text, RowPicture picture) {}

    List<Row> rows(double width, Language language);

    /** The line that a step lights, or {@link #NO_LINE}. */
    int lineOf(Step step);

    /** The line to scroll to while no line is lit. */
    default int lineOfInterest() {
        return NO_LINE;
    }

    /** The name of a breakpoint on a line. It outlasts a change of the code's language. */
    String breakpointAt(int line);

    /** The name of the breakpoint that stops at a step. It is asked on a run's own thread. */
    String breakpointOf(Step step);

    /** The breakpoint that choosing a line toggles, if the search can stop there. */
    Optional<String> breakpointFor(int line);
}
