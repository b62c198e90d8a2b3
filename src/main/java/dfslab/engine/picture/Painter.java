package dfslab.engine.picture;

import java.util.List;

/** Puts shapes on a canvas, in an image or in a file. */
public interface Painter {
    void line(Shape.Line line);

    void disc(Shape.Disc disc);

    void polygon(Shape.Polygon polygon);

    void block(Shape.Block block);

    void writing(Shape.Writing writing);

    void inset(Shape.Inset inset);

    default void paint(List<Shape> shapes) {
        shapes.forEach(shape -> shape.paintWith(this));
    }
}
