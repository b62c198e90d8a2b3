package dfslab.problems.board;

import dfslab.engine.marks.MarkedDrawing;
import dfslab.engine.question.Board;

/** A board of dots and the edges between them, on which edges can be marked. */
public interface EdgeBoard extends Board, MarkedDrawing {
    /** Where the edges and their ends lie. */
    Diagram diagram();
}
