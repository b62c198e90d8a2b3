package dfslab.problems.board;

import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Edge;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Urgency;

/** The words that appear over the board under the pointer. */
public final class Tips {
    private static final int MOST_BITS_IN_FULL = 44;

    private Tips() {}

    /** What a click on a mark would do. */
    static Message about(Edge edge, ProblemTab tab) {
        HasMarks question = (HasMarks) tab.question();
        return question.markWords()
                .tip(
                        question.marks(),
                        question.markOf(edge),
                        question.labelOf(edge),
                        count(question.clicking(edge), tab),
                        count(question.asMarked(), tab));
    }

    public static String count(Question question, ProblemTab tab) {
        return Answer.text(tab.count(question, Urgency.BOARD), MOST_BITS_IN_FULL);
    }

    public static void draw(Sketch sketch, ProblemTab tab, Message message, Point at) {
        String text = tab.frontEnd().language().say(message);
        FontSpec font = FontSpec.plain(12.5).fitting(text, Drawing.SIDE - 24);
        double half = font.width(text) / 2 + 10;
        sketch.badge(
                text,
                new Point(Math.max(half, Math.min(Drawing.SIDE - half, at.x())), Math.max(12, at.y() - 24)),
                font,
                Role.TEXT);
    }
}
