package dfslab.engine.work;

/** How urgent a job is. All but the first kind count solutions, may need most of the memory, and so take turns in this order. */
public enum Urgency {
    /** Work that needs little memory, and never waits. */
    AT_ONCE,
    /** A count that the user has asked for by a command. */
    COMMAND,
    /** The count of the question on show. */
    HEADLINE,
    /** The count that the headline is compared with. */
    CAPTION,
    /** Counts on the board: hints, and what the pointer is over. */
    BOARD,
    /** Figures in the side panel. */
    DETAIL,
    /** The thickness of the lines, which may take a count for each. */
    USAGE
}
