package dfslab.problems.board;

import dfslab.engine.marks.MarkedDrawing;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Board;

/** The board of a {@link HasPlaceMarks}: a cell for each place. */
public interface PlaceBoard extends Board, MarkedDrawing {
    CellGrid grid();

    @Override
    default double reach() {
        return 0.6 * grid().side();
    }

    /** The sign of a place that is ruled out. */
    default void bar(Sketch sketch, Point at, double radius) {
        sketch.disc(at, radius, Role.MUTED);
        sketch.line(
                Polyline.straight(at.plus(-0.55 * radius, 0), at.plus(0.55 * radius, 0)),
                Role.BACKGROUND,
                0.3 * radius);
    }
}
