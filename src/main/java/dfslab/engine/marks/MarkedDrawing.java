package dfslab.engine.marks;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Moment;

/** The pictures of a {@link HasMarks}. */
public interface MarkedDrawing extends Drawing {

    /** The board at rest, with each line as thick as its share of the solutions. */
    Picture usage(Usage usage, Moment ready);
}
