package dfslab.problems.board;

import dfslab.engine.marks.MarkedDrawing;
import dfslab.engine.question.Board;
import dfslab.engine.question.HasVisitedStrip;

/** A board of dots and the edges between them, on which edges can be marked. */
public interface EdgeBoard extends Board, MarkedDrawing, HasVisitedStrip {
    /** Where the edges and their ends lie. */
    Diagram diagram();
}
