package dfslab.puzzle;

import dfslab.picture.Picture;

/** The pictures of a {@link MarkedQuestion}. */
public interface MarkedDrawing extends Drawing {
    /** Where the edges and their ends lie. */
    Diagram diagram();

    /** The board at rest, with each line as thick as its share of the solutions. */
    Picture usage(Usage usage, Moment ready);
}
