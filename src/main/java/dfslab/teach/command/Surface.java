package dfslab.teach.command;

/** Where a tab is shown. That decides which panes and controls it has room for. */
public enum Surface {
    WINDOW,
    /** A presentation, where a teacher leads a class. It has no side panel, and little room. */
    PROJECTOR,
    /** The web page, which a student takes alone. */
    PAGE
}
