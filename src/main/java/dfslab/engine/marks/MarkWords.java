package dfslab.engine.marks;

import dfslab.engine.graph.Edge;
import dfslab.engine.text.Message;

/** The two ways to speak of marks, as keys of messages. */
public enum MarkWords {
    /** The user has glimpsed some of the lines. */
    SEEN("zero.both", "zero.three", "zero.loop", "marks.tip-seen", "marks.tip-unseen", "marks.tip-clear"),
    /** The user demands or forbids some of them. */
    REQUIRED(
            "zero.both-required",
            "zero.three-required",
            "zero.loop-required",
            "marks.tip-require",
            "marks.tip-forbid",
            "marks.tip-clear"),
    /** The user demands or forbids places, and not lines. */
    PLACES(
            "zero.both-required",
            "zero.three-required",
            "zero.loop-required",
            "marks.tip-require",
            "marks.tip-forbid",
            "marks.tip-clear"),

    /** The user can only take some of them away, which leaves one solution as before. */
    BLOCKED(
            "zero.both-required",
            "zero.three-required",
            "zero.loop-required",
            "marks.tip-block",
            "marks.tip-block",
            "marks.tip-unblock");

    final String both;
    final String three;
    final String loop;
    private final String tipToMark;
    private final String tipToBar;
    private final String tipToClear;

    MarkWords(String both, String three, String loop, String tipToMark, String tipToBar, String tipToClear) {
        this.tipToClear = tipToClear;
        this.both = both;
        this.three = three;
        this.loop = loop;
        this.tipToMark = tipToMark;
        this.tipToBar = tipToBar;
    }

    /** What a click on an edge would do: {@code left} of the {@code now} solutions would remain. */
    public Message tip(Marks marks, Edge edge, String label, String left, String now) {
        return Message.of(
                marks.seen().contains(edge) ? tipToBar : marks.unseen().contains(edge) ? tipToClear : tipToMark,
                label,
                left,
                now);
    }

    /** How the board shows the share of the solutions that use each mark. */
    public Message legend() {
        return Message.of(this == PLACES ? "usage.legend-places" : "usage.legend");
    }

    /** What to say of a board that shows no shares. */
    public Message invitation() {
        return Message.of(this == PLACES ? "explore.invitation-places" : "explore.invitation");
    }
}
